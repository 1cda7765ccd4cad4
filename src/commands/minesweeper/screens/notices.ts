import { cellAt, cellName, middleOf } from "../../../games/minesweeper/grid.ts";
import { skipsText } from "../../../i18n/wording/minesweeper/board.ts";
import { hintText } from "../../../i18n/wording/minesweeper/hints.ts";
import type { BoardSnapshot } from "../../../services/minesweeper/chat/screen-state.ts";
import type { BoardResult } from "../../../services/minesweeper/playing.ts";
import type { BoardStart } from "../../../services/minesweeper/starting.ts";
import type { Context } from "../../contract.ts";
import { shownName } from "../../play/presentation.ts";
import { presentationOf } from "./game.ts";
import { typingText } from "./typed-text.ts";

// A notice is what one screen says that the next will not.

function nameOf({ nickname, name }: Context): string {
  return shownName(nickname ?? name);
}

/** On a team's board it also says whom it is for. */
export function warningFor(context: Context, { seat }: BoardSnapshot, sentence: string): string {
  return `⚠️ ${seat === null ? `${nameOf(context)}: ` : ""}${sentence}`;
}

export function noticeFor(
  context: Context,
  board: BoardSnapshot,
  [event]: (BoardResult | BoardStart)["events"],
): string | null {
  // A team's message need not be in the caller's language.
  const { say } = presentationOf(context, board);
  const { notices, hint } = say.minesweeper;
  const {
    view: { board: grid, hintsLeft },
    window,
  } = board;
  switch (event?.type) {
    case "finished":
      return `ℹ️ ${notices.finished}`;
    case "unseen":
      return `ℹ️ ${notices.unseen}`;
    case "stale":
      return warningFor(context, board, notices.movedOn);
    case "skipped":
      return warningFor(context, board, skipsText(grid, event.skips, say));
    case "not-understood":
      return warningFor(context, board, typingText(grid, event.problem, event.typed, say));
    case "hit":
      return `💥 ${notices.hit(nameOf(context), cellName(grid, event.cell))}`;
    case "hint":
      return `💡 ${hintText(grid, event.hint, event.lifted, say, { withRule: false, hintsLeft })}`;
    case "no-hints-left":
      return warningFor(context, board, say.coach.hints.noneLeft(event.most));
    case "hint-withdrawn":
      return warningFor(context, board, say.coach.hints.notPlayed);
    case "free-hint": {
      const { column, row } = middleOf(window);
      const cell = cellAt(grid, { column: window.column + column, row: window.row + row });
      return `💡 ${hint.beforeStart(cellName(grid, cell))}`;
    }
    default:
      return null;
  }
}
