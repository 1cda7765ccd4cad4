import type { Position } from "../faces.ts";
import type { Cell } from "../grid.ts";
import { readPuzzle, showsMine } from "./clues.ts";
import { deduce } from "./deductions.ts";
import { oddsOf } from "./odds.ts";

export interface Analysis {
  /** Of a mine, for each cell: null for an open one, and 0 or 1 only where that is proven. */
  readonly probabilities: (number | null)[];
  /** False for an estimate, made because counting every layout would take too long. */
  readonly exact: boolean;
}

/** Null if no layout of the mines fits the position. */
export function analyze(position: Position): Analysis | null {
  const puzzle = readPuzzle(position);
  const deduced = puzzle && deduce(puzzle);
  const odds = deduced && oddsOf(deduced.rest);
  if (!deduced || !odds) return null;
  const probabilities = [...position.faces].map((face, cell) => {
    if (showsMine(face)) return 1;
    const deduction = deduced.deductions.get(cell);
    return deduction ? Number(deduction.isMine) : (odds.probabilities.get(cell) ?? null);
  });
  return { probabilities, exact: odds.exact };
}

export function safeCellsOf({ probabilities }: Analysis): Cell[] {
  return probabilities.flatMap((probability, cell) => (probability === 0 ? [cell] : []));
}
