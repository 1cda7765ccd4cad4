import { areDefaultRules } from "./house-rules.ts";
import type { KasinoSetup, Level } from "./types.ts";

// These names are stored with every result, so they never change.

/** Statistics are kept for each level, and apart from those for matches among people. */
export type Category = Level | "friends";

export const ratingBoard = "kasino/rating";

export function winsBoard(level: Level): string {
  return `kasino/wins/${level}`;
}

export function streakBoard(level: Level): string {
  return `kasino/streak/${level}`;
}

export function isRated({ rules, players, turnSeconds }: KasinoSetup): boolean {
  return players.length === 2 && areDefaultRules(rules) && turnSeconds !== null;
}
