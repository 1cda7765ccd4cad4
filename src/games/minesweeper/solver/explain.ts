import type { Position } from "../faces.ts";
import { type Cell, neighbours } from "../grid.ts";
import { type Clue, type ClueSystem, readPuzzle } from "./clues.ts";
import { type Deduced, type Deduction, deduce } from "./deductions.ts";
import { type Odds, oddsOf } from "./odds.ts";
import { difficultyOf, fromPatterns, type Pattern } from "./patterns.ts";
import { numbersThatClear, type Proof, proofByCount, proofFrom } from "./proofs.ts";

/**
 * The last step of a proof.
 * - `satisfied`: the deciding number already touches all its mines or, for a mine, needs all its cells.
 * - `pair`: the two deciding numbers are compared.
 * - `line`: the numbers of a 1-2-1 or a 1-2-2-1 settle all their cells.
 * - `count`: the total number of mines decides.
 * - `cases`: every layout that fits the numbers agrees.
 * - `lifted`: no proof; a hint took a wrong flag off the cell.
 */
type LastStep = "satisfied" | "pair" | "line" | "count" | "cases" | "lifted";

/** Why a cell is certain. */
export interface Explanation extends Proof {
  readonly cell: Cell;
  /** Of the hardest step, which need not be the last. */
  readonly pattern: Pattern;
  /** The numbers that make the pattern: those to point at. */
  readonly numbers: Cell[];
  readonly reason: LastStep;
  /** Covered cells that a pair or a line relies on being safe, which other numbers prove. */
  readonly cleared: Cell[];
}

/** A position worked out once, to be asked about many cells. */
export interface Solved {
  readonly position: Position;
  readonly deduced: Deduced;
  readonly odds: Odds;
}

/** The position has to be one that can arise. */
export function solve(position: Position): Solved {
  const puzzle = readPuzzle(position);
  const deduced = puzzle && deduce(puzzle, (clues) => fromPatterns(position, clues));
  const odds = deduced && oddsOf(deduced.rest);
  if (!deduced || !odds) throw new Error("No layout fits the position");
  return { position, deduced, odds };
}

/** The chance of a mine. Null for an open cell. */
export function riskOf({ deduced, odds }: Solved, cell: Cell): number | null {
  const deduction = deduced.deductions.get(cell);
  return deduction ? Number(deduction.isMine) : (odds.probabilities.get(cell) ?? null);
}

export function provenSafe(solved: Solved): Cell[] {
  const { deductions, rest } = solved.deduced;
  return [...deductions.keys(), ...rest.cells].filter((cell) => riskOf(solved, cell) === 0);
}

/** The simplest pattern that proves the cell safe or a mine. Null if it is neither. */
export function explain(solved: Solved, cell: Cell): Explanation | null {
  const risk = riskOf(solved, cell);
  return risk === 0 || risk === 1 ? explainEasiest(solved, [cell]) : null;
}

/** Of some proven cells, by default the safe ones, the easiest to see. Null if there are none. */
export function explainEasiest(
  solved: Solved,
  cells: readonly Cell[] = provenSafe(solved),
): Explanation | null {
  return byDeduction(solved, cells) ?? byCount(solved, cells) ?? byCases(solved, cells);
}

/** The easiest pattern, then the earliest round, then the shortest proof. */
function byDeduction({ position, deduced }: Solved, cells: readonly Cell[]): Explanation | null {
  const wanted = new Set(cells);
  const found = [...deduced.deductions.values()].filter(({ cell }) => wanted.has(cell));
  const comparisons = comparisonsBehind(position, deduced, found.at(-1)?.round ?? -1);
  const named = found
    .map((deduction) => ({ deduction, ...hardestStep(deduction, comparisons.get(deduction.cell) ?? []) }))
    .sort((a, b) => difficultyOf(a.pattern) - difficultyOf(b.pattern));
  const [first] = named;
  const best = named
    .filter(
      ({ pattern, deduction }) => pattern === first?.pattern && deduction.round === first.deduction.round,
    )
    .map(({ deduction, step, pattern, numbers }): Explanation => {
      const { cell } = deduction;
      const last = proofFrom(position, deduced, deduction.numbers, deduction.round);
      // A reduced pattern cannot be read without the mines that reduce it, even where it is not the last step.
      const reducing = proofFrom(position, deduced, step.numbers, step.round).mines;
      const mines = [...new Set([...last.mines, ...reducing])].sort((a, b) => a - b);
      const cleared = clearedFor(position, deduced, deduction);
      return { cell, reason: lastStepOf(deduction), pattern, numbers, ...last, mines, cleared };
    });
  return best.sort((a, b) => a.proof.length - b.proof.length)[0] ?? null;
}

function lastStepOf({ numbers }: Deduction): LastStep {
  return numbers.length === 1 ? "satisfied" : numbers.length === 2 ? "pair" : "line";
}

/** A single number needs no safe cell, and a pair only those that its second number has to itself. */
function clearedFor(position: Position, { deductions }: Deduced, step: Deduction): Cell[] {
  const [first = [], ...others] = step.numbers.map((number) => neighbours(position, number));
  const reliedOn =
    lastStepOf(step) === "line"
      ? [...first, ...others.flat()]
      : others.flat().filter((it) => !first.includes(it));
  return [...new Set(reliedOn)]
    .filter((cell) => {
      const premise = deductions.get(cell);
      return premise !== undefined && !premise.isMine && premise.round < step.round;
    })
    .sort((a, b) => a - b);
}

/** `step` is the deduction that the pattern is named for, or of a chain the last one. */
function hardestStep(
  last: Deduction,
  comparisons: readonly Deduction[],
): Pick<Explanation, "pattern" | "numbers"> & { readonly step: Deduction } {
  const [step = last] = comparisons;
  if (comparisons.length <= 1)
    return { step, pattern: step.pattern ?? "single", numbers: step.numbers.toSorted((a, b) => a - b) };
  const numbers = [...new Set(comparisons.flatMap((comparison) => comparison.numbers))];
  return { step: last, pattern: "chain", numbers };
}

/** For each cell deduced by `lastRound`, the different comparisons that it rests on, its own last. */
function comparisonsBehind(
  position: Position,
  { deductions }: Deduced,
  lastRound: number,
): Map<Cell, Deduction[]> {
  const behind = new Map<Cell, Deduction[]>();
  for (const step of deductions.values()) {
    if (step.round > lastRound) break;
    // One number proves safe cells by its mines alone, and mines by its safe cells alone.
    const premises = step.numbers
      .flatMap((number) => neighbours(position, number))
      .flatMap((cell) => deductions.get(cell) ?? [])
      .filter(({ round, isMine }) => round < step.round && (step.pattern || isMine !== step.isMine));
    const all = [...premises.flatMap(({ cell }) => behind.get(cell) ?? []), ...(step.pattern ? [step] : [])];
    behind.set(step.cell, [...new Map(all.map((it) => [it.numbers.toSorted().join(), it])).values()]);
  }
  return behind;
}

function byCount({ position, deduced }: Solved, cells: readonly Cell[]): Explanation | null {
  for (const cell of cells) {
    const numbers = cluesWithAllMines(deduced.rest, cell)?.map((clue) => clue.at);
    if (numbers)
      return {
        cell,
        pattern: "count",
        numbers,
        reason: "count",
        cleared: [],
        ...proofByCount(position, deduced, numbers),
      };
  }
  return null;
}

/** Clues that share no cell, do not touch `cell`, and need all the mines that are left. */
function cluesWithAllMines({ clues, mines }: ClueSystem, cell: Cell): Clue[] | null {
  const claimed = new Set([cell]);
  const chosen: Clue[] = [];
  for (const clue of clues.toSorted((a, b) => b.mines - a.mines || a.cells.length - b.cells.length)) {
    if (clue.cells.some((it) => claimed.has(it))) continue;
    for (const it of clue.cells) claimed.add(it);
    chosen.push(clue);
  }
  return chosen.reduce((sum, clue) => sum + clue.mines, 0) === mines ? chosen : null;
}

function byCases({ position, deduced, odds }: Solved, cells: readonly Cell[]): Explanation | null {
  const { clues } = deduced.rest;
  const agreed = [...odds.agreed.keys()].find((cell) => cells.includes(cell));
  if (agreed !== undefined) {
    const numbers = numbersThatClear(position, clues, agreed);
    const proof = proofFrom(position, deduced, numbers, Number.POSITIVE_INFINITY);
    return { cell: agreed, pattern: "cases", numbers, reason: "cases", cleared: [], ...proof };
  }
  const [cell] = cells;
  if (cell === undefined) return null;
  const numbers = clues.map((clue) => clue.at);
  return {
    cell,
    pattern: "counted-cases",
    numbers,
    reason: "count",
    cleared: [],
    ...proofByCount(position, deduced, numbers),
  };
}

/** The numbers to mark on a board: the pattern's and the one that decides, or for single numbers all of them. */
export function pointedAt({ pattern, numbers, proof }: Explanation): Cell[] {
  if (pattern === "single") return proof;
  return pattern === "count" ? numbers : [...new Set([...numbers, ...proof.slice(0, 1)])];
}
