import { type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import type { Database, Tables } from "../database.ts";
import type { List, SortKey, StandingRow } from "../result-tables.ts";
import { together } from "../round-trips.ts";

// An index keeps a list in order, but can only find the 90,000th place by walking there. So each list is
// cut into segments that know their size, and a walk never crosses more than one.

export const largestSegment = 512;
export const listStart: SortKey = { sort_key: Number.MIN_SAFE_INTEGER, sequence: 0 };

/** The segments of a list, in order, with their true sizes. Read them in a snapshot. */
export async function readSegments(trx: Database, list: List): Promise<Segment[]> {
  const stored = trx.selectFrom("segments").select(["sort_key", "sequence", "size"]).where(inList(list));
  const [counted, uncounted] = await together(trx, [
    stored.orderBy("sort_key").orderBy("sequence"),
    trx.selectFrom("uncounted").select(["sort_key", "sequence", "change"]).where(inList(list)),
  ]);
  // A list's first segment is not stored while it is empty.
  const first = { ...listStart, size: 0 };
  for (const row of uncounted)
    (counted.findLast((segment) => !isAhead(row, segment)) ?? first).size += row.change;
  return [first, ...counted];
}

export type Segment = SortKey & { readonly size: number };

export function totalSize(segments: readonly Segment[]): number {
  return segments.reduce((sum, segment) => sum + segment.size, 0);
}

/** The visible standings of a list, in order, from a position on. */
export function standingsFrom(
  db: Database,
  list: List,
  start: SortKey,
): SelectQueryBuilder<Tables, "standings", object> {
  return db
    .selectFrom("standings")
    .where(inList(list))
    .where("hidden", "=", 0)
    .where(positionIs(">=", start))
    .orderBy("sort_key")
    .orderBy("sequence");
}

/** The segment that holds a place (counted from 0), and how far into it that place is. */
export function locate(segments: readonly Segment[], place: number): { start: SortKey; skip: number } {
  let skip = place;
  for (const segment of segments) {
    if (skip < segment.size) return { start: segment, skip };
    skip -= segment.size;
  }
  return { start: listStart, skip: place };
}

/** How many visible standings come before this one. */
export async function countAhead(
  db: Database,
  segments: readonly Segment[],
  row: StandingRow,
): Promise<number> {
  const reached = segments.filter((segment) => !isAhead(row, segment));
  const { count } = await standingsFrom(db, row, reached.pop() ?? listStart)
    .clearOrderBy()
    .where(positionIs("<", row))
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .executeTakeFirstOrThrow();
  return totalSize(reached) + count;
}

export function inList({ scope, board, period }: List): RawBuilder<SqlBool> {
  return sql`scope = ${scope} and board = ${board} and period = ${period}`;
}

export function isAhead(one: SortKey, other: SortKey): boolean {
  return one.sort_key === other.sort_key ? one.sequence < other.sequence : one.sort_key < other.sort_key;
}

export function positionIs(operator: "<" | "<=" | "=" | ">=", position: SortKey): RawBuilder<SqlBool> {
  return sql`(sort_key, sequence) ${sql.raw(operator)} (${position.sort_key}, ${position.sequence})`;
}
