import { isPlainGame, type Variant } from "./house-rules.ts";
import type { KasinoSetup, Level } from "./types.ts";

// These names are stored with every result, so they never change.

/** Statistics are kept for each level of each variant, and apart from those for matches among people. */
export type Category = Level | `laisto-${Level}` | "friends";

export const ratingBoard = "kasino/rating";

export function categoryOf(level: Level, variant: Variant): Category {
  return variant === "laisto" ? `laisto-${level}` : level;
}

export function winsBoard(level: Level, variant: Variant = "standard"): string {
  return `kasino/wins/${categoryOf(level, variant)}`;
}

export function streakBoard(level: Level, variant: Variant = "standard"): string {
  return `kasino/streak/${categoryOf(level, variant)}`;
}

export function isRated({ rules, players, turnSeconds }: KasinoSetup): boolean {
  return players.length === 2 && isPlainGame(rules) && turnSeconds !== null;
}
