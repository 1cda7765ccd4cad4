import { sql } from "kysely";
import { dayMs, daysInWeek, weekOf } from "../../games/days.ts";
import type { List } from "../result-tables.ts";

/** Those that a result goes into. */
export const currentPeriods = ["all", "month", "week"] as const;
export const periods = [...currentPeriods, "last-week"] as const;
export type Period = (typeof periods)[number];

export const globalScope = "global";
export const allTime = "all";

/** For a query about a few players' standings. The plain column tempts the planner into walking a scope's lists. */
export const unindexedScope = sql<string>`standings.scope || ''`;

export function scopeOf(guildId: string | null): string {
  return guildId ?? globalScope;
}

/** `2026-03-30` */
function isoDate(day: number): string {
  return new Date(day * dayMs).toISOString().slice(0, 10);
}

/** The stored name of a period, as seen from a day. Names of one kind sort by date. */
export function periodAt(period: Period, day: number): string {
  if (period === "all") return allTime;
  if (period === "month") return `month/${isoDate(day).slice(0, 7)}`;
  return `week/${isoDate(weekOf(period === "last-week" ? day - daysInWeek : day))}`;
}

/** Kept by count and not by age, so that a clock which has leapt ahead cannot drop the real week. */
const pastPeriodsKept = 3;

/** Of the periods in which a player has stood on a board, those that can go: all past ones but the latest few. */
export function periodsToDrop(held: readonly string[], today: number): string[] {
  return currentPeriods.flatMap((kind) =>
    [...new Set(held)]
      .filter((period) => period.startsWith(kind) && period < periodAt(kind, today))
      .sort()
      .slice(0, -pastPeriodsKept),
  );
}

/** The columns that name a list, and no others. */
export function listOf({ scope, board, period }: List): List {
  return { scope, board, period };
}
