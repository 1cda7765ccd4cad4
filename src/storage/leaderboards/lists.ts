import { type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import { dayMs, daysInWeek, weekOf } from "../../games/days.ts";
import type { Database, Tables } from "../database.ts";
import type { List, SortKey } from "./tables.ts";

/** The periods that a new result counts for. */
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
export function periodsToDrop(stored: readonly string[], today: number): string[] {
  return currentPeriods.flatMap((kind) =>
    [...new Set(stored)]
      .filter((period) => period.startsWith(kind) && period < periodAt(kind, today))
      .sort()
      .slice(0, -pastPeriodsKept),
  );
}

export function inList({ scope, board, period }: List): RawBuilder<SqlBool> {
  return sql`scope = ${scope} and board = ${board} and period = ${period}`;
}

/** A list without its hidden players, the best first. The index `standings_in_order` holds just these rows, in this order. */
export function visibleStandings(
  db: Database,
  list: List,
  direction: "asc" | "desc" = "asc",
): SelectQueryBuilder<Tables, "standings", object> {
  // A literal, as a plan that is made for any parameter cannot use a partial index.
  const visible = db.selectFrom("standings").where(inList(list)).where("hidden", "=", sql.lit(0));
  return visible.orderBy("sort_key", direction).orderBy("sequence", direction);
}

export function isAhead(one: SortKey, other: SortKey): boolean {
  return one.sort_key === other.sort_key ? one.sequence < other.sequence : one.sort_key < other.sort_key;
}
