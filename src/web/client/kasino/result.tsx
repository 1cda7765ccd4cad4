import type { VNode } from "preact";
import { isSolo } from "../../../games/kasino/modes.ts";
import type { MatchEnding } from "../../../games/kasino/types.ts";
import { forfeitText } from "../../../i18n/wording/kasino/match.ts";
import { resultRemarks, sidePlayers } from "../../../i18n/wording/kasino/players.ts";
import type { ShownMatch } from "../../protocol/kasino.ts";
import type { ShownResult } from "../../protocol/shown.ts";
import { NewAchievements } from "../achievements/index.tsx";
import { usePage } from "../context.ts";
import { RematchOffer } from "../notices/index.tsx";
import { Button } from "../ui/button.tsx";
import { FocusedHeading } from "../ui/focused-heading.tsx";
import { Icon } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";
import { OnePressOffer } from "./one-press.tsx";
import { SheetTable } from "./sheet.tsx";
import { named, withoutMarkdown } from "./wording.ts";

interface Props {
  readonly match: ShownMatch;
  readonly ending: MatchEnding;
  onPlayAgain(): unknown;
}

export function Result({ match, ending, onPlayAgain }: Props): VNode {
  const { say } = usePage();
  const words = say.kasino.result;
  const { game, id, seat, view } = match;
  const resultOf = (at: number | null): ShownResult | undefined => match.results.find((it) => it.seat === at);
  const own = resultOf(seat);
  // Only a win that is stored for this player reads as a victory.
  const hasWon = own?.won === true;
  // The offer takes the fourth place from Main menu, which the header has too.
  const hasOffer = own !== undefined && match.facts.isFirst;
  return (
    <section class={hasWon ? "card stack outcome won" : "card stack outcome"}>
      <div>
        <FocusedHeading>
          {hasWon && <Icon name="trophy" />}
          {hasWon ? say.common.victory : say.common.gameOver}
        </FocusedHeading>
        <p>
          {!hasWon && withoutMarkdown(words.wonBy(sidePlayers(named(match, say), ending.winner)))}{" "}
          {ending.by === "forfeit" && forfeitText(view, say)}
        </p>
        {resultRemarks(named(match, say), { isSolo: isSolo(match), facts: match.facts, own, resultOf }).map(
          ({ text }) => (
            <p class="small">{withoutMarkdown(text)}</p>
          ),
        )}
      </div>
      <NewAchievements result={own} words={say.kasinoAchievements} />
      <RematchOffer game={match} />
      <div class="buttons">
        {seat !== null && (
          <>
            {!match.event && (
              <Button kind="primary" onClick={onPlayAgain}>
                {isSolo(match)
                  ? say.common.playAgain
                  : match.rematchOffer
                    ? say.kasinoPage.joinRematch
                    : words.rematch}
              </Button>
            )}
            <Link class="button" to={{ game, page: "review", id }}>
              {say.history.links.review}
            </Link>
            <Link class="button" to={{ game, page: "replay", id }}>
              {say.history.links.replay}
            </Link>
          </>
        )}
        {!hasOffer && (
          <Link class="button" to={{ game }}>
            {say.kasino.menu.mainMenu}
          </Link>
        )}
      </div>
      {hasOffer && <OnePressOffer />}
      {ending.by === "points" && view.sheet && <SheetTable match={match} sheet={view.sheet} />}
    </section>
  );
}
