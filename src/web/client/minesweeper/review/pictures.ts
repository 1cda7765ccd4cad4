import type { BoardView } from "../../../../games/minesweeper/faces.ts";
import type { Cell } from "../../../../games/minesweeper/grid.ts";
import type { Note, RetryResult, ScreenAnalysis } from "../../../../games/minesweeper/review/notes.ts";
import { pointedAt } from "../../../../games/minesweeper/solver/explain.ts";
import { boardThen } from "../../../../i18n/wording/minesweeper/review.ts";
import type { ReviewPicture } from "./layout.tsx";

/** Nothing of the answer shows, but what the player's own tries have found. */
export function tryPicture(board: BoardView, note: Note, tries: readonly RetryResult[]): ReviewPicture {
  const odds = note.odds.map((risk, cell) => (tries.some((it) => it.cell === cell) ? risk : null));
  const safe = tries.filter(({ risk }) => risk === 0).map(({ cell }) => cell);
  return { board: boardThen(board, note, note.cell), marks: { odds, safe }, pointAt: note.cell };
}

/** A proof is shown by its numbers, and a guess by the odds. */
export function answerPicture(board: BoardView, offer: ScreenAnalysis, played: Cell | null): ReviewPicture {
  const { safe, best, odds } = offer;
  const marks = safe
    ? { hint: { cell: best.cell, proof: pointedAt(safe), mines: safe.mines, wrongFlag: null } }
    : { odds };
  return { board: boardThen(board, offer, played), marks, pointAt: best.cell };
}
