import type { KasinoSetup } from "./types.ts";

// What the opener of a table can choose from.

export const tableSizes = [2, 3, 4, "pairs"] as const;
export type TableSize = (typeof tableSizes)[number];

/** No longer than ten, as a table in chat can only be edited while a token lasts. 0 is no limit. */
export const turnMinutes = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0] as const;

export function sizeOf({ rules, players }: KasinoSetup): number | "pairs" {
  return rules.teams === "pairs" ? "pairs" : players.length;
}
