import { clamp } from "../../numbers.ts";
import type { Cell } from "../grid.ts";
import type { ClueSystem } from "./clues.ts";

/** What all of a cell's clues say together, as the logarithm of the odds of a mine. */
interface Belief {
  evidence: number;
}

/** What one clue says of one cell. */
interface Message {
  readonly belief: Belief;
  evidence: number;
}

const rounds = 40;
/**
 * Overlapping clues hand a clue's own word back to it, which breeds false confidence. Discounting it
 * by this factor, rather than 1, about halves the error on scattered numbers.
 */
const echo = 1.5;
/** An estimate proves nothing, so it stays this far from 0 and 1. */
const doubt = 0.001;
const strongestEvidence = 12;

/**
 * Probabilities by belief propagation: each clue in turn tells its cells what it makes of the others'
 * odds, and one prior for all cells is tuned until the expected mines match the count.
 */
export function estimate(puzzle: ClueSystem): Map<Cell, number> {
  const beliefs = new Map(puzzle.cells.map((cell): [Cell, Belief] => [cell, { evidence: 0 }]));
  const clues = puzzle.clues.map(({ cells, mines }) => ({
    mines,
    messages: cells.flatMap((cell) => beliefs.get(cell) ?? []).map((belief) => ({ belief, evidence: 0 })),
  }));
  let prior = 0;
  for (let round = 0; round < rounds; round++) {
    for (const { messages, mines } of clues) revise(messages, mines, prior);
    prior = betterPrior([...beliefs.values()], puzzle.mines, prior);
  }
  return new Map(
    [...beliefs].map(([cell, { evidence }]) => [cell, clamp(chanceOf(prior + evidence), doubt, 1 - doubt)]),
  );
}

function revise(messages: readonly Message[], mines: number, prior: number): void {
  const chances = messages.map(({ belief, evidence }) => chanceOf(prior + belief.evidence - echo * evidence));
  for (const [index, message] of messages.entries()) {
    const others = chancesOfTotals(chances.toSpliced(index, 1));
    const odds = ((others[mines - 1] ?? 0) + Number.MIN_VALUE) / ((others[mines] ?? 0) + Number.MIN_VALUE);
    const change = bounded(Math.log(odds) / echo) - message.evidence;
    message.evidence += change;
    message.belief.evidence += change;
  }
}

/** The chance that 0, 1, 2 and so on of some independent cells are mines. */
function chancesOfTotals(chances: readonly number[]): number[] {
  const totals = [1];
  for (const chance of chances) {
    totals.push(0);
    for (let total = totals.length - 1; total > 0; total--) {
      totals[total] = (totals[total] ?? 0) * (1 - chance) + (totals[total - 1] ?? 0) * chance;
    }
    totals[0] = (totals[0] ?? 0) * (1 - chance);
  }
  return totals;
}

/** One step of Newton's method, kept short. */
function betterPrior(beliefs: readonly Belief[], mines: number, prior: number): number {
  let expected = 0;
  let slope = doubt;
  for (const { evidence } of beliefs) {
    const chance = chanceOf(prior + evidence);
    expected += chance;
    slope += chance * (1 - chance);
  }
  return bounded(prior + clamp((mines - expected) / slope, -1, 1));
}

function chanceOf(evidence: number): number {
  return 1 / (1 + Math.exp(-evidence));
}

function bounded(evidence: number): number {
  return clamp(evidence, -strongestEvidence, strongestEvidence);
}
