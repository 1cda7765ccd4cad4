import type { Rules } from "../../../games/minesweeper/rules.ts";
import type { Page } from "../context.ts";
import type { Question } from "../ui/dialog.tsx";
import type { BoardSession } from "./shown.ts";

interface Seen {
  readonly id: string;
  readonly seen: number;
}

/** Starts a solo game, or with no rules the daily. If another stands in its way, the player is asked. */
export async function start(
  page: Page,
  rules: Rules | null,
  onQuestion: (question: Question) => void,
  replace?: Seen,
): Promise<void> {
  const { ask, say, tell, showGame } = page;
  const events = await (rules
    ? ask("minesweeper/solo", { rules, replace })
    : ask("minesweeper/daily", { replace }));
  if (!events) return;
  const words = say.minesweeper.confirm;
  switch (events[0]?.type) {
    case "in-the-way": {
      const { id, view } = page.latest() as BoardSession;
      return onQuestion({
        title: words.inProgress,
        text: words.abandoning,
        no: words.resume,
        yes: words.abandon,
        onNo: showGame,
        onYes: () => start(page, rules, onQuestion, { id, seen: view.actions }),
      });
    }
    case "stale":
      tell(say.minesweeper.notices.movedOn);
      break;
    case "finished":
      // The game to be replaced has ended by itself, so nothing is in the way any more.
      if (replace) return start(page, rules, onQuestion);
      tell(say.minesweeperPage.dailyPlayed);
  }
  showGame();
}
