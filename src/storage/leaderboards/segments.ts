import { type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import type { Database, Tables } from "../database.ts";
import type { List, SegmentRow, SortKey, StandingRow } from "../result-tables.ts";
import { listOf } from "./lists.ts";

// An index keeps a list in order, but can only find the 90,000th place by walking there. So each list is
// cut into segments that know their size, and a walk never crosses more than one. Every change to
// `standings` goes through this file, under `lockLeaderboards`, to keep those sizes true.

export const largestSegment = 512;
const smallestSegment = 64;
export const listStart: SortKey = { sort_key: Number.MIN_SAFE_INTEGER, sequence: 0 };

export async function addStanding(trx: Database, row: StandingRow): Promise<void> {
  await trx.insertInto("standings").values(row).execute();
  if (!row.hidden) await resize(trx, row, 1);
}

export async function removeStanding(trx: Database, row: StandingRow): Promise<void> {
  await trx.deleteFrom("standings").where("user_id", "=", row.user_id).where(inList(row)).execute();
  if (!row.hidden) await resize(trx, row, -1);
}

export async function removeScope(trx: Database, scope: string): Promise<void> {
  await trx.deleteFrom("standings").where("scope", "=", scope).execute();
  await trx.deleteFrom("segments").where("scope", "=", scope).execute();
}

/** How many visible standings its lists have in all. */
export async function sizeOfScope(db: Database, scope: string): Promise<number> {
  return totalSize(await db.selectFrom("segments").selectAll().where("scope", "=", scope).execute());
}

/** Cuts the last segment off one of a scope's lists, with its standings. False if no list is left. */
export async function shortenScope(trx: Database, scope: string): Promise<boolean> {
  const last = await trx
    .selectFrom("segments")
    .selectAll()
    .where("scope", "=", scope)
    .orderBy("board", "desc")
    .orderBy("period", "desc")
    .orderBy("sort_key", "desc")
    .orderBy("sequence", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!last) return false;
  const theRest = trx.deleteFrom("standings").where(inList(last)).where(positionIs(">=", last));
  await theRest.where("hidden", "=", 0).execute();
  await dissolve(trx, { ...last, size: 0 });
  return true;
}

/** The segments of a list, in order. */
export function readSegments(db: Database, list: List): Promise<Segment[]> {
  return db
    .selectFrom("segments")
    .select(["sort_key", "sequence", "size"])
    .where(inList(list))
    .orderBy("sort_key")
    .orderBy("sequence")
    .execute();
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

function isAhead(one: SortKey, other: SortKey): boolean {
  return one.sort_key === other.sort_key ? one.sequence < other.sequence : one.sort_key < other.sort_key;
}

function positionIs(operator: "<" | "<=" | "=" | ">=", position: SortKey): RawBuilder<SqlBool> {
  return sql`(sort_key, sequence) ${sql.raw(operator)} (${position.sort_key}, ${position.sequence})`;
}

/** Changes the size of the segment that holds a position, and keeps that size within bounds. */
async function resize(trx: Database, at: List & SortKey, change: number): Promise<void> {
  const { rows } = await sql<SegmentRow>`
    update segments set size = size + ${change}
    where ${inList(at)} and (sort_key, sequence) = (
      select sort_key, sequence from segments where ${inList(at)} and ${positionIs("<=", at)}
      order by sort_key desc, sequence desc limit 1
    ) returning *`.execute(trx);
  const [segment] = rows;
  if (!segment) return addSegment(trx, { ...listOf(at), ...listStart, size: change });
  if (segment.size > largestSegment) return split(trx, segment);
  const smallest = segment.sort_key === listStart.sort_key ? 1 : smallestSegment;
  if (segment.size < smallest) return dissolve(trx, segment);
}

async function addSegment(trx: Database, segment: SegmentRow): Promise<void> {
  await trx.insertInto("segments").values(segment).execute();
}

async function split(trx: Database, segment: SegmentRow): Promise<void> {
  const kept = Math.floor(segment.size / 2);
  const middle = await standingsFrom(trx, segment, segment)
    .select(["sort_key", "sequence"])
    .limit(1)
    .offset(kept)
    .executeTakeFirstOrThrow();
  await addSegment(trx, { ...segment, ...middle, size: segment.size - kept });
  await resize(trx, segment, kept - segment.size);
}

/** Leaves a segment's standings to the one before it. */
async function dissolve(trx: Database, segment: SegmentRow): Promise<void> {
  await trx.deleteFrom("segments").where(inList(segment)).where(positionIs("=", segment)).execute();
  if (segment.size > 0) await resize(trx, segment, segment.size);
}
