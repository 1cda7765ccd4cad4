import type { Cell } from "../grid.ts";
import { type ClueSystem, narrowed, type Verdicts } from "./clues.ts";
import { countLayouts, freeStage } from "./counting.ts";
import { estimate } from "./estimate.ts";
import { agreedCells, type Budget, isImpossible, type Layouts, layoutsOf } from "./layouts.ts";
import { regionsOf } from "./regions.ts";

export interface Odds {
  /** Of a mine, for every cell of the puzzle. 0 and 1 are proven, also in an estimate. */
  readonly probabilities: ReadonlyMap<Cell, number>;
  readonly exact: boolean;
  /** What the numbers prove without the mine count, the smallest region's cells first. */
  readonly agreed: Verdicts;
  /** The choices that were tried. */
  readonly work: number;
}

/** Work is counted rather than timed, so that a position gets the same answer on any machine. */
const mostChoices = 120_000;

/** Null if no layout fits. */
export function oddsOf(puzzle: ClueSystem): Odds | null {
  const budget: Budget = { choices: mostChoices };
  const regions = regionsOf(puzzle.clues).map((region) => layoutsOf(region, budget));
  const finished = regions.filter((layouts) => layouts !== null);
  if (finished.some(isImpossible)) return null;
  const agreed = new Map(finished.flatMap((layouts) => [...agreedCells(layouts)]));
  const exact = finished.length === regions.length;
  const probabilities = exact ? counted(puzzle, finished) : estimated(puzzle, agreed);
  return probabilities && { probabilities, exact, agreed, work: mostChoices - budget.choices };
}

function counted(puzzle: ClueSystem, regions: readonly Layouts[]): Map<Cell, number> | null {
  const touched = new Set(puzzle.clues.flatMap((clue) => clue.cells));
  const free = freeStage(puzzle.cells.filter((cell) => !touched.has(cell)));
  // Tallies widen with each region, so the largest goes first.
  return countLayouts([...regions.toReversed().flat(), free], puzzle.mines);
}

function estimated(puzzle: ClueSystem, agreed: Verdicts): Map<Cell, number> | null {
  const rest = narrowed(puzzle, agreed);
  if (rest === null || !countCanFit(rest)) return null;
  const probabilities = estimate(rest);
  for (const [cell, isMine] of agreed) probabilities.set(cell, Number(isMine));
  return probabilities;
}

/** Clues that do not overlap each need mines and safe cells of their own, which bounds the count. */
function countCanFit({ cells, mines, clues }: ClueSystem): boolean {
  const unclaimed = new Set(cells);
  let spareMines = mines;
  for (const clue of clues) {
    if (!clue.cells.every((cell) => unclaimed.has(cell))) continue;
    for (const cell of clue.cells) unclaimed.delete(cell);
    spareMines -= clue.mines;
  }
  return spareMines >= 0 && spareMines <= unclaimed.size;
}
