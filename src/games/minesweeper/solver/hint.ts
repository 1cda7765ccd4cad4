import { Face, type Position } from "../faces.ts";
import type { Cell } from "../grid.ts";
import { readPuzzle } from "./clues.ts";
import { type Deduced, deduce } from "./deductions.ts";
import { type Odds, oddsOf } from "./odds.ts";
import { numbersThatClear, type Proof, proofByCount, proofFrom } from "./proofs.ts";

/**
 * - `satisfied`: the number `proof[0]` already touches all its mines.
 * - `pair`: `proof[0]` has all its mines among the cells that it shares with `proof[1]`.
 * - `count`: the total number of mines leaves none for the cell.
 * - `cases`: every layout that fits the numbers leaves the cell safe.
 * - `lifted`: the hint took a wrong flag off it.
 */
type HintReason = "satisfied" | "pair" | "count" | "cases" | "lifted";

interface SafeCell extends Proof {
  readonly kind: "safe";
  readonly cell: Cell;
  readonly reason: HintReason;
}

interface Guess {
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

/** The next step in a game that is not over. The cell is a flagged one only if no other is as safe. */
export function findHint(position: Position): Hint {
  const puzzle = readPuzzle(position);
  const deduced = puzzle && deduce(puzzle);
  const odds = deduced && oddsOf(deduced.rest);
  if (!deduced || !odds) throw new Error("No layout fits the position to give a hint for");

  const isFlagged = (cell: Cell): boolean => position.faces[cell] === Face.flag;
  const safeCells = [
    ...[...deduced.deductions.values()].filter(({ isMine }) => !isMine).map(({ cell }) => cell),
    ...deduced.rest.cells.filter((cell) => odds.probabilities.get(cell) === 0),
  ];
  const unflagged = safeCells.filter((cell) => !isFlagged(cell));
  const candidates = new Set(unflagged.length > 0 ? unflagged : safeCells);
  const advice =
    byDeduction(position, deduced, candidates) ??
    byLayouts(position, deduced, odds, candidates) ??
    safestGuess(odds, isFlagged);
  const wrongFlags = safeCells.filter(isFlagged);
  return { ...advice, wrongFlag: wrongFlags.includes(advice.cell) ? advice.cell : (wrongFlags[0] ?? null) };
}

/** Of the cells that the earliest round clears, the one with the shortest proof. */
function byDeduction(
  position: Position,
  deduced: Deduced,
  candidates: ReadonlySet<Cell>,
): SafeCell | undefined {
  const found = [...deduced.deductions.values()].filter(({ cell }) => candidates.has(cell));
  return found
    .filter(({ round }) => round === found[0]?.round)
    .map(({ cell, numbers, round }): SafeCell => {
      const reason = numbers.length === 1 ? "satisfied" : "pair";
      return { kind: "safe", cell, reason, ...proofFrom(position, deduced, numbers, round) };
    })
    .sort((a, b) => a.proof.length - b.proof.length)[0];
}

function byLayouts(
  position: Position,
  deduced: Deduced,
  odds: Odds,
  candidates: ReadonlySet<Cell>,
): SafeCell | undefined {
  const { clues } = deduced.rest;
  const agreed = [...odds.agreed.keys()].find((cell) => candidates.has(cell));
  if (agreed !== undefined) {
    const numbers = numbersThatClear(position, clues, agreed);
    const proof = proofFrom(position, deduced, numbers, Number.POSITIVE_INFINITY);
    return { kind: "safe", cell: agreed, reason: "cases", ...proof };
  }
  const [cell] = candidates;
  if (cell === undefined) return undefined;
  const numbers = clues.map((clue) => clue.at);
  return { kind: "safe", cell, reason: "count", ...proofByCount(position, deduced, numbers) };
}

function safestGuess({ probabilities, exact }: Odds, isFlagged: (cell: Cell) => boolean): Guess {
  const least = Math.min(...probabilities.values());
  // Equal odds can differ in their last digits.
  const safest = [...probabilities].filter(([, probability]) => probability - least < 1e-12);
  const choice = safest.find(([cell]) => !isFlagged(cell)) ?? safest[0];
  if (choice === undefined) throw new Error("No cell is left to give a hint for");
  return { kind: "guess", cell: choice[0], probability: choice[1], exact };
}
