import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { defaultRules, type Variant } from "../../../games/kasino/house-rules.ts";
import { isSolo } from "../../../games/kasino/modes.ts";
import { nextToPlay } from "../../../games/kasino/next-to-play.ts";
import { totalsOwnFirst } from "../../../games/kasino/running-score.ts";
import { levels } from "../../../games/kasino/types.ts";
import { present } from "../../../games/lists.ts";
import { dot } from "../../../i18n/formats.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { changedRules } from "../../../i18n/wording/kasino/match.ts";
import type { ShownMatch, ShownTable } from "../../protocol/kasino.ts";
import { usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { OpenGames } from "../ui/open-games.tsx";
import { Prose } from "../ui/prose.tsx";
import { GamesToWatch } from "../watching/index.tsx";
import { HouseRulesDialog } from "./house-rules.tsx";
import { HowToPlay } from "./lessons.tsx";
import { usePreferences } from "./preferences.ts";
import { Scores } from "./scores.tsx";
import { startSolo } from "./starting.ts";
import { CardFace } from "./table/card.tsx";

const fan = ["AH", "2S", "TD", "KC"] as const;

function waitsForViewer(game: ShownMatch | ShownTable): boolean {
  return "view" in game && game.seat !== null && nextToPlay(game.view) === game.seat;
}

function describe(game: ShownMatch | ShownTable, say: Sentences): string {
  const { categories, lobby, menu, variants } = say.kasino;
  const level = isSolo(game) && game.setup.players[1];
  const isLaisto = game.setup.rules.variant === "laisto";
  const totals = "view" in game ? totalsOwnFirst(game.view) : [];
  const isInvited = game.players.some(({ invited, seat }) => invited && seat === game.seat);
  const title = isLaisto ? lobby.laistoTitle : lobby.title;
  const taken = game.players.filter(({ invited }) => !invited).length;
  return present([
    level ? categories[level] : isInvited ? say.invitations.list.forYou : title,
    (level || isInvited) && isLaisto && variants.laisto,
    totals.join("–"),
    game.status === "lobby" && !isInvited && `${taken}/${game.setup.players.length}`,
    !level && waitsForViewer(game) && menu.waitsForYou,
  ]).join(dot);
}

export function MenuPage(): VNode {
  const page = usePage();
  const { say, ask, viewer } = page;
  const words = say.kasino.menu;
  const [variant, setVariant] = useState<Variant>("standard");
  const [dialog, setDialog] = useState<"lessons" | "rules" | null>(null);
  const [{ rules = defaultRules } = {}] = usePreferences();
  const close = (): void => setDialog(null);
  async function openTable(inPairs: boolean): Promise<void> {
    if ((await ask("kasino/table", { variant, inPairs })) !== undefined) page.showGame();
  }
  return (
    <main class="sheet kasino-menu">
      <section class="card stack">
        <div class="banner">
          <div class="fan">
            {fan.map((card) => (
              <span class="playing-card">
                <CardFace card={card} inHand />
              </span>
            ))}
          </div>
          <div>
            <h1 class="banner-title">
              {variant === "laisto" ? say.kasino.variants.laisto : say.kasino.title}
            </h1>
            <Prose text={variant === "laisto" ? words.laistoIntro : words.intro} />
          </div>
        </div>
        <Choice
          label={say.kasinoPage.variant}
          labels={say.kasino.variants}
          value={variant}
          onChoose={(chosen) => setVariant(chosen)}
        />
        <h2>{say.kasinoPage.againstComputer}</h2>
        <div class="buttons levels">
          {levels.map((level) => (
            <Button kind="primary" onClick={() => startSolo(page, { level, variant })}>
              {say.kasino.levels[level]}
            </Button>
          ))}
        </div>
        {viewer.hasOtherPlayers && (
          <>
            <h2>{words.openTable}</h2>
            <div class="buttons">
              <Button icon="people" onClick={() => openTable(false)}>
                {say.kasinoPage.openTable}
              </Button>
              <Button icon="people" onClick={() => openTable(true)}>
                {say.kasinoPage.openPairs}
              </Button>
            </div>
          </>
        )}
        <h2>{say.kasinoPage.rules}</h2>
        <div class="buttons">
          <Button icon="help" onClick={() => setDialog("lessons")}>
            {words.howToPlay}
          </Button>
          <Button icon="cottage" onClick={() => setDialog("rules")}>
            {words.houseRules}
          </Button>
        </div>
        <p class="small">{changedRules(rules, say).join(dot) || say.kasino.houseRules.areDefault}</p>
      </section>
      <div class="kasino-menu-side">
        <OpenGames
          game="kasino"
          describe={(game: ShownMatch | ShownTable) => describe(game, say)}
          isUrgent={waitsForViewer}
        />
        <GamesToWatch game="kasino" describe={(game: ShownMatch) => describe(game, say)} />
        <Scores variant={variant} />
      </div>
      {dialog === "lessons" && <HowToPlay rules={{ ...rules, variant }} onClose={close} />}
      {dialog === "rules" && <HouseRulesDialog onClose={close} />}
    </main>
  );
}
