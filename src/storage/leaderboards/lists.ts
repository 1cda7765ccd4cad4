import { dayMs, dayOf } from "../../games/days.ts";
import type { List } from "../result-tables.ts";

export const periods = ["all", "month", "week"] as const;
export type Period = (typeof periods)[number];

export const globalScope = "global";
export const allTime = "all";

export function scopeOf(guildId: string | null): string {
  return guildId ?? globalScope;
}

/** The stored name of the UTC month or week that holds a moment. Names of one kind sort by date. */
export function periodAt(period: Period, time: number): string {
  if (period === "all") return allTime;
  if (period === "month") return `month/${new Date(time).toISOString().slice(0, 7)}`;
  const daysSinceMonday = (new Date(time).getUTCDay() + 6) % 7;
  return `week/${new Date((dayOf(time) - daysSinceMonday) * dayMs).toISOString().slice(0, 10)}`;
}

/** Kept by count and not by age, so that a clock which has leapt ahead cannot drop the real week. */
const pastPeriodsKept = 3;

/** Of the periods in which a player has stood on a board, those that can go: all past ones but the latest few. */
export function periodsToDrop(held: readonly string[], time: number): string[] {
  return periods.flatMap((kind) =>
    [...new Set(held)]
      .filter((period) => period.startsWith(kind) && period < periodAt(kind, time))
      .sort()
      .slice(0, -pastPeriodsKept),
  );
}

/** The columns that name a list, and no others. */
export function listOf({ scope, board, period }: List): List {
  return { scope, board, period };
}
