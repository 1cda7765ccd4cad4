import { type Action, flagsLeft } from "../../../games/minesweeper/actions.ts";
import { Face, isOpenable, numberOn, type Position } from "../../../games/minesweeper/faces.ts";
import { type Cell, neighbours } from "../../../games/minesweeper/grid.ts";

interface Expected {
  readonly faces: string;
  /** Cells that are being opened. Only the server knows what is under them. */
  readonly waiting: ReadonlySet<Cell>;
}

/**
 * The board as it will be once the clicks on their way are played. It is worked out anew from each answer,
 * which is how a refused flag is taken back.
 */
export function withPending(board: Position, pending: readonly Action[]): Expected {
  const waiting = new Set<Cell>();
  let { faces } = board;
  const put = (cell: Cell, face: string): void => {
    faces = faces.slice(0, cell) + face + faces.slice(cell + 1);
  };
  for (const { verb, cell } of pending) {
    const isFree = isOpenable(faces[cell]) && !waiting.has(cell);
    if (verb === "open" && isFree) waiting.add(cell);
    if (verb === "mark" && isFree) put(cell, Face.question);
    if (verb === "flag" && isFree && flagsLeft(board.mines, faces) > 0) put(cell, Face.flag);
    if (verb === "unflag" && (faces[cell] === Face.flag || faces[cell] === Face.question))
      put(cell, Face.covered);
    if (verb === "chord") {
      const around = neighbours(board, cell);
      const taken = around.filter((it) => faces[it] === Face.flag || faces[it] === Face.hit);
      if (taken.length === numberOn(faces[cell]))
        for (const it of around) if (isOpenable(faces[it])) waiting.add(it);
    }
  }
  return { faces, waiting };
}
