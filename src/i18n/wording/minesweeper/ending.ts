import { cellName } from "../../../games/minesweeper/grid.ts";
import { causeOfLoss } from "../../../games/minesweeper/review/cause.ts";
import type { MinesweeperView, Result } from "../../../games/minesweeper/view.ts";
import type { Sentences } from "../../index.ts";
import { cellList } from "./board.ts";

/** How the game ended, and after a mine what really set it off. */
export function endingText(view: MinesweeperView, { how }: Result, say: Sentences): string {
  const cause = causeOfLoss(view);
  if (!cause) return say.minesweeper.result.endings[how];
  const { board } = view;
  const words = say.coach.cause;
  const mine = cellName(board, cause.mine);
  if (cause.by === "open") return words.open(mine);
  const { wrongFlags } = cause;
  const number = cellName(board, cause.number);
  if (wrongFlags.length === 0) return words.chord(number, mine);
  return words.wrongFlags(cellList(board, wrongFlags, say), wrongFlags.length, number, mine);
}
