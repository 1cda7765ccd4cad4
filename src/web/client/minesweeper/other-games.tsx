import type { VNode } from "preact";
import type { Rules } from "../../../games/minesweeper/rules.ts";
import { sizeTitle } from "../../../i18n/wording/minesweeper/board.ts";
import type { ShownBoard } from "../../protocol/minesweeper.ts";
import { usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";
import type { IconName } from "../ui/icon.tsx";
import { OpenGames } from "../ui/open-games.tsx";
import { GamesToWatch } from "../watching/index.tsx";
import { start } from "./starting.ts";
import { modeTitle } from "./wording.ts";

interface Props {
  /** The rules for a co-op game or a race. Null while the form is not valid. */
  rules(): Rules | null;
  onJoinable?(count: number): void;
}

/** What else there is to play. It stands beside a new solo board, and beside the form under New game. */
export function OtherGames({ rules: chosenRules, onJoinable }: Props): VNode {
  const page = usePage();
  const { say, ask, viewer } = page;
  const words = say.minesweeperPage.setup;
  async function share(mode: "coop" | "race"): Promise<void> {
    const rules = chosenRules();
    if (rules && (await ask("minesweeper/shared", { mode, rules })) !== undefined) page.showGame();
  }
  const describe = ({ setup }: ShownBoard): string =>
    `${modeTitle(setup, say)} · ${sizeTitle(setup.rules.size, say)}`;
  const way = (mode: "daily" | "coop" | "race", icon: IconName, onClick: () => unknown): VNode => (
    <li>
      <Button icon={icon} onClick={onClick}>
        {say.minesweeper.modes[mode]}
      </Button>
      <span class="small">{words.modes[mode]}</span>
    </li>
  );
  return (
    <>
      <OpenGames game="minesweeper" describe={describe} onJoinable={onJoinable} />
      <section class="card stack">
        <h2>{words.otherWays}</h2>
        <ul class="ways">
          {way("daily", "calendar", () => start(page, null))}
          {viewer.hasOtherPlayers && way("coop", "people", () => share("coop"))}
          {viewer.hasOtherPlayers && way("race", "race", () => share("race"))}
        </ul>
      </section>
      <GamesToWatch game="minesweeper" describe={describe} />
    </>
  );
}
