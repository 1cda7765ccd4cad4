import type { Position } from "../faces.ts";
import { type Cell, type Grid, neighbours, pointOf } from "../grid.ts";
import { type Clue, showsMine } from "./clues.ts";
import type { Deduced } from "./deductions.ts";
import { agreedCells, type Budget, layoutsOf } from "./layouts.ts";
import { type Region, regionsOf } from "./regions.ts";

export interface Proof {
  /** The numbers that prove it: those that decide, then those that prove what they rely on. */
  readonly proof: Cell[];
  /** The numbers of the last step. Of a pair, the one beside the cell is first. */
  readonly deciding: Cell[];
  /** The proven mines that the deciding numbers touch, or all of them where the mine count decides. */
  readonly mines: Cell[];
}

/** Past this much work a proof keeps its spare numbers. */
const mostTrimmingChoices = 50_000;

/** The proof that `numbers` give with the help of what was deduced before `round`. */
export function proofFrom(
  position: Position,
  deduced: Deduced,
  numbers: readonly Cell[],
  round: number,
): Proof {
  const around = new Set(numbers.flatMap((number) => neighbours(position, number)));
  return proofWith(position, deduced, numbers, [...around], round);
}

/** The proof that `numbers` give with the mine count, which rests on every proven mine. */
export function proofByCount(position: Position, deduced: Deduced, numbers: readonly Cell[]): Proof {
  const everyCell = Array.from(position.faces, (_, cell) => cell);
  return proofWith(position, deduced, numbers, everyCell, Number.POSITIVE_INFINITY);
}

/** A few of the clues, nearest first, that have no layout with a mine in `cell`. Together they all have none. */
export function numbersThatClear(grid: Grid, clues: readonly Clue[], cell: Cell): Cell[] {
  const budget: Budget = { choices: mostTrimmingChoices };
  let needed = cluesOf(regionWith(clues, cell));
  const farthestFirst = needed.toSorted((a, b) => distance(grid, b.at, cell) - distance(grid, a.at, cell));
  for (const spare of farthestFirst) {
    if (budget.choices <= 0 || !needed.includes(spare)) continue;
    const others = needed.filter((clue) => clue !== spare);
    const region = regionWith(others, cell);
    const layouts = layoutsOf(region, budget);
    if (layouts !== null && agreedCells(layouts).has(cell)) needed = cluesOf(region);
  }
  return farthestFirst
    .filter((clue) => needed.includes(clue))
    .map((clue) => clue.at)
    .reverse();
}

function proofWith(
  position: Position,
  { deductions }: Deduced,
  numbers: readonly Cell[],
  reliedOn: readonly Cell[],
  round: number,
): Proof {
  const isKnown = (cell: Cell, before: number): boolean => (deductions.get(cell)?.round ?? before) < before;
  const premises = new Set(reliedOn.filter((cell) => isKnown(cell, round)));
  const mines = reliedOn
    .filter((cell) => showsMine(position.faces[cell]) || (premises.has(cell) && deductions.get(cell)?.isMine))
    .sort((a, b) => a - b);
  const proof = new Set(numbers);
  // The loop also visits the premises that it adds.
  for (const premise of premises) {
    const deduction = deductions.get(premise);
    if (deduction === undefined) continue;
    for (const number of deduction.numbers) proof.add(number);
    for (const cell of deduction.numbers.flatMap((number) => neighbours(position, number))) {
      if (isKnown(cell, deduction.round)) premises.add(cell);
    }
  }
  return { proof: [...proof], deciding: [...numbers], mines };
}

function regionWith(clues: readonly Clue[], cell: Cell): Region {
  return regionsOf(clues).find((region) => region.some((group) => group.cells.includes(cell))) ?? [];
}

function cluesOf(region: Region): Clue[] {
  return [...new Set(region.flatMap((group) => group.clues))];
}

function distance(grid: Grid, from: Cell, to: Cell): number {
  const [a, b] = [pointOf(grid, from), pointOf(grid, to)];
  return Math.hypot(a.column - b.column, a.row - b.row);
}
