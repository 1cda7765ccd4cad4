import type { Rules } from "../../../games/minesweeper/rules.ts";
import type { Page } from "../context.ts";
import { startOwn } from "../starting.ts";
import type { PageBoard } from "./shown.ts";

/** Starts a solo game, or with no terms the daily. */
export function start(page: Page, terms: { rules: Rules } | { after: string } | null): Promise<void> {
  const { minesweeper, minesweeperPage } = page.say;
  return startOwn(page, {
    words: { ...minesweeper.confirm, movedOn: minesweeper.notices.movedOn },
    finished: minesweeperPage.dailyPlayed,
    request: (replace) =>
      terms
        ? page.ask("minesweeper/solo", { ...terms, replace })
        : page.ask("minesweeper/daily", { replace }),
    seen: () => (page.latest() as PageBoard).view.actions,
  });
}
