import type { Position } from "../faces.ts";
import type { Cell } from "../grid.ts";
import { type ClueSystem, narrowed, readPuzzle, type Verdicts } from "../solver/clues.ts";
import { deduce } from "../solver/deductions.ts";
import { oddsOf } from "../solver/odds.ts";
import { betsIn, type PlayedBoard } from "./bets.ts";

/** A win is held if its guesses were less likely than this to succeed, so at most 1 honest game in 10,000 is. */
export const leastChance = 1 / 10_000;

/** A team can lose a life at any of its guesses, which makes a lucky run about this much likelier. */
const luckPerLife = 20;

/** Estimated odds may be wrong, so a guess judged by them gets at least this chance of success. */
const leastEstimate = 0.5;

/** Whether a win's moves were too unlikely to all come out right without knowing the mines. */
export function showsKnowledge(played: PlayedBoard): boolean {
  const { bets, hasFlaggedWrongly, hits } = betsIn(played);
  const known = new Map<Cell, boolean>();
  let margin = luckPerLife ** hits / leastChance;
  for (const { faces, opened, reliedOn, flagged } of bets) {
    // A wrong flag costs nothing, so after one the right flags prove nothing until they are relied on.
    const mines = hasFlaggedWrongly ? reliedOn : [...reliedOn, ...flagged];
    const claims = new Map([...opened, ...mines].map((cell) => [cell, mines.includes(cell)]));
    for (const chance of chancesOf({ ...played.rules.size, faces }, claims, known)) {
      margin *= chance;
      if (margin < 1) return true;
    }
  }
  return false;
}

/**
 * The chance of each claim that cannot be proved, given those before it. Whatever is settled on the way goes
 * in `known`, so that most later moves need no solving.
 */
function* chancesOf(position: Position, claims: Verdicts, known: Map<Cell, boolean>): Generator<number> {
  const unsettled = (): Cell[] => [...claims.keys()].filter((cell) => !known.has(cell));
  let puzzle: ClueSystem | null = unsettled().length > 0 ? readPuzzle(position) : null;
  while (puzzle && unsettled().length > 0) {
    const rest = narrowed(puzzle, known);
    const deduced = rest && deduce(rest);
    for (const [cell, { isMine }] of deduced?.deductions ?? []) known.set(cell, isMine);
    const odds = deduced && unsettled().length > 0 && oddsOf(deduced.rest);
    if (!odds) return;
    for (const [cell, risk] of odds.probabilities) if (risk === 0 || risk === 1) known.set(cell, risk === 1);

    const chanceOf = (cell: Cell): number => {
      const risk = odds.probabilities.get(cell) ?? 0;
      return claims.get(cell) ? risk : 1 - risk;
    };
    // Taking the least likely claim first exposes a cheat in a few steps.
    const [boldest] = unsettled().sort((one, other) => chanceOf(one) - chanceOf(other));
    if (boldest === undefined) return;
    known.set(boldest, claims.get(boldest) === true);
    yield Math.max(chanceOf(boldest), odds.exact ? 0 : leastEstimate);
    puzzle = deduced.rest;
  }
}
