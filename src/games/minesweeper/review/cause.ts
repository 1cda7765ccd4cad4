import { isFlaggedOrHit } from "../actions.ts";
import { Face, isOpenable, numberOn } from "../faces.ts";
import { type Cell, neighbours } from "../grid.ts";
import type { MinesweeperView } from "../view.ts";

export type Cause =
  | { readonly by: "open"; readonly mine: Cell }
  /** `wrongFlags` is empty while the mines are not shown. */
  | {
      readonly by: "chord";
      readonly mine: Cell;
      readonly number: Cell;
      readonly wrongFlags: readonly Cell[];
    };

/** What set off the last mine. It reads the view alone, and so tells nothing that the view hides. */
export function causeOfLoss({ board, result }: MinesweeperView): Cause | null {
  if (result?.how !== "mine") return null;
  const faces = board.leftAs ?? board.faces;
  const mine = [...faces].findIndex((face, cell) => face === Face.hit && result.lastChance[cell] !== face);
  if (mine < 0) return null;
  if (mine === board.lastCell && isOpenable(result.lastChance[mine])) return { by: "open", mine };
  const flagsAround = (number: Cell): Cell[] =>
    neighbours(board, number).filter((cell) => cell !== mine && isFlaggedOrHit(faces[cell]));
  const ready = neighbours(board, mine).filter((cell) => numberOn(faces[cell]) === flagsAround(cell).length);
  const number = ready.find((cell) => cell === board.lastCell) ?? ready[0];
  if (number === undefined) return { by: "open", mine };
  const wrongFlags = flagsAround(number).filter((cell) => board.faces[cell] === Face.wrongFlag);
  return { by: "chord", mine, number, wrongFlags };
}
