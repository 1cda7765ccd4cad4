import { Face, isOpenable, type Position } from "../faces.ts";
import type { Cell } from "../grid.ts";
import { type Explanation, explainEasiest, provenSafe, solve } from "./explain.ts";
import type { Odds } from "./odds.ts";

interface SafeCell extends Explanation {
  readonly kind: "safe";
}

export interface Guess {
  readonly kind: "guess";
  readonly cell: Cell;
  /** Of a mine. */
  readonly probability: number;
  readonly exact: boolean;
}

export type Hint = (SafeCell | Guess) & {
  /** A flag on a cell that is provably safe. */
  readonly wrongFlag: Cell | null;
};

/** Equal odds can differ in their last digits. */
export const sameOdds = 1e-9;

/** The next step in a game that is not over. The cell is a flagged one only if no other is as safe. */
export function findHint(position: Position): Hint {
  const solved = solve(position);
  const isFlagged = (cell: Cell): boolean => position.faces[cell] === Face.flag;
  const safeCells = provenSafe(solved);
  const unflagged = safeCells.filter((cell) => !isFlagged(cell));
  const easiest = explainEasiest(solved, unflagged.length > 0 ? unflagged : safeCells);
  const lifted = position.lifted?.find((cell) => isOpenable(position.faces[cell]));
  if (!easiest && lifted !== undefined) return liftedHint(lifted);
  const advice = easiest ? ({ kind: "safe", ...easiest } as const) : safestGuess(solved.odds, isFlagged);
  const wrongFlags = safeCells.filter(isFlagged);
  return { ...advice, wrongFlag: wrongFlags.includes(advice.cell) ? advice.cell : (wrongFlags[0] ?? null) };
}

/** For a cell that is known to be safe only because its flag was taken off. */
export function liftedHint(cell: Cell): Hint & Explanation {
  const noProof = { numbers: [], proof: [], deciding: [], mines: [], cleared: [] };
  return { kind: "safe", reason: "lifted", cell, pattern: "single", ...noProof, wrongFlag: null };
}

export function safestGuess({ probabilities, exact }: Odds, isAvoided: (cell: Cell) => boolean): Guess {
  const least = Math.min(...probabilities.values());
  const safest = [...probabilities].filter(([, probability]) => probability - least < sameOdds);
  const choice = safest.find(([cell]) => !isAvoided(cell)) ?? safest[0];
  if (choice === undefined) throw new Error("No cell is left to give a hint for");
  return { kind: "guess", cell: choice[0], probability: choice[1], exact };
}
