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

export function hasEnded(storedPeriod: string, time: number): boolean {
  const period = periods.find((kind) => storedPeriod.startsWith(kind));
  return period !== undefined && storedPeriod < periodAt(period, time);
}

/** The columns that name a list, and no others. */
export function listOf({ scope, board, period }: List): List {
  return { scope, board, period };
}
