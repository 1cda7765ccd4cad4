import type { Cell } from "../grid.ts";
import type { Stage, Transition } from "./layouts.ts";

/**
 * Numbers of layouts, by how many mines the stages so far have used: `ways[0]` is for `least` mines.
 * None can exceed 2⁹⁰⁰, the layouts of the largest board, and a double holds up to 2¹⁰²³.
 */
interface Tally {
  readonly least: number;
  readonly ways: number[];
}

/** A tally for each state between two stages. */
type Tallies = readonly (Tally | undefined)[];

const noWays: Tally = { least: 0, ways: [] };
const nearlyOne = 1 - Number.EPSILON;

/**
 * Each cell's exact probability, when the stages hold `mines` mines in all, or null if they cannot.
 * A forward pass counts the ways to reach each state, and a backward pass the ways to finish from it.
 */
export function countLayouts(stages: readonly Stage[], mines: number): Map<Cell, number> | null {
  const passed: { stage: Stage; arriving: Tallies }[] = [];
  let reached: Tallies = [{ least: 0, ways: [1] }];
  for (const stage of stages) {
    passed.push({ stage, arriving: reached });
    reached = forward(stage, reached);
  }
  const { least, ways } = reached[0] ?? noWays;
  if (!ways[mines - least]) return null;

  const probabilities = new Map<Cell, number>();
  let finishing: Tallies = [{ least: mines, ways: [1] }];
  for (const { stage, arriving } of passed.reverse()) {
    const step = backward(stage, arriving, finishing);
    for (const cell of stage.cells) probabilities.set(cell, step.probability);
    finishing = step.finishing;
  }
  return probabilities;
}

/** The stage of the cells that no clue touches. */
export function freeStage(cells: readonly Cell[]): Stage {
  return {
    cells,
    choices: Array.from({ length: cells.length + 1 }, (_, mines) => ({ from: 0, to: 0, mines })),
  };
}

function forward(stage: Stage, before: Tallies): Tallies {
  const arrangements = binomials(stage.cells.length);
  const after = emptyTallies(stage.choices, before);
  for (const { from, to, mines } of stage.choices) {
    addScaled(after[to] ?? noWays, before[from] ?? noWays, mines, arrangements[mines] ?? 0);
  }
  return after;
}

function backward(
  stage: Stage,
  arriving: Tallies,
  after: Tallies,
): { finishing: Tallies; probability: number } {
  const size = stage.cells.length;
  const arrangements = binomials(size);
  const finishing = arriving.map((tally) => tally && zeros(tally.least, tally.ways.length));
  let mined = 0;
  let safe = 0;
  for (const { from, to, mines } of stage.choices) {
    const onward = after[to] ?? noWays;
    const scale = arrangements[mines] ?? 0;
    addScaled(finishing[from] ?? noWays, onward, -mines, scale);
    const layouts = scale * joinedWays(arriving[from] ?? noWays, onward, mines);
    mined += layouts * mines;
    safe += layouts * (size - mines);
  }
  // Rounding must not turn a tiny chance of being safe into a certain mine.
  return { finishing, probability: safe === 0 ? 1 : Math.min(mined / (mined + safe), nearlyOne) };
}

/** Tallies just wide enough for all that the choices can bring to each state. */
function emptyTallies(choices: readonly Transition[], before: Tallies): Tallies {
  const starts: number[] = [];
  const ends: number[] = [];
  for (const { from, to, mines } of choices) {
    const { least, ways } = before[from] ?? noWays;
    starts[to] = Math.min(starts[to] ?? Number.POSITIVE_INFINITY, least + mines);
    ends[to] = Math.max(ends[to] ?? 0, least + mines + ways.length);
  }
  return starts.map((start, state) => zeros(start, (ends[state] ?? start) - start));
}

function zeros(least: number, length: number): Tally {
  return { least, ways: new Array<number>(length).fill(0) };
}

/** Adds `source`, moved up by `mines`, to the part of `target` that it overlaps. */
function addScaled(target: Tally, source: Tally, mines: number, scale: number): void {
  const offset = source.least + mines - target.least;
  const end = Math.min(source.ways.length, target.ways.length - offset);
  for (let index = Math.max(0, -offset); index < end; index++) {
    target.ways[index + offset] = (target.ways[index + offset] ?? 0) + scale * (source.ways[index] ?? 0);
  }
}

/** The ways to arrive, lay `mines` more, and finish. */
function joinedWays(arriving: Tally, onward: Tally, mines: number): number {
  const offset = arriving.least + mines - onward.least;
  const end = Math.min(arriving.ways.length, onward.ways.length - offset);
  let sum = 0;
  for (let index = Math.max(0, -offset); index < end; index++) {
    sum += (arriving.ways[index] ?? 0) * (onward.ways[index + offset] ?? 0);
  }
  return sum;
}

/** The ways to choose 0, 1, 2 and so on out of `size`. */
function binomials(size: number): number[] {
  const row = [1];
  for (let chosen = 0; chosen < size; chosen++)
    row.push(((row[chosen] ?? 0) * (size - chosen)) / (chosen + 1));
  return row;
}
