import { type RawBuilder, sql } from "kysely";
import { chunks } from "../../games/lists.ts";
import type { Database } from "../database.ts";
import { isOvertaken } from "../faults.ts";
import { gotSegmentsLock } from "../locks.ts";
import type { List, SegmentRow, SortKey } from "../result-tables.ts";
import { letOthersIn } from "../steps.ts";
import { inList, largestSegment, listStart, positionIs, standingsFrom } from "./segments.ts";

// Moves what `uncounted` notes into the sizes of `segments`. Nothing else writes to those. Readers add the
// two up, so this changes no rank, and only keeps reading cheap.

const smallestSegment = 64;
const listsInOneStep = 100;
/** A backlog is left for the next call, so that the caller gets on with its other work. */
const mostSteps = 50;
const rowsAtOnce = 500;

export async function countChanges(db: Database): Promise<void> {
  // Only a read while there is nothing to do.
  if (!(await db.selectFrom("uncounted").select("change").limit(1).executeTakeFirst())) return;
  for (let step = 0; step < mostSteps && (await countSomeLists(db)) === listsInOneStep; step++)
    await letOthersIn();
}

/**
 * Takes all of a list's notes in one snapshot, in which its sizes then agree with its standings whatever is
 * recorded meanwhile. They are deleted in the commit that counts them, so each counts once.
 */
async function countSomeLists(db: Database): Promise<number> {
  const count = async (trx: Database): Promise<number> => {
    const changes = await takeChanges(trx);
    for (const segment of await resize(trx, changes)) if (!isInBounds(segment)) await rebalance(trx, segment);
    return new Set(changes.map(({ scope, board, period }) => `${scope} ${board} ${period}`)).size;
  };
  try {
    return await db.transaction().setIsolationLevel("repeatable read").execute(count);
  } catch (error) {
    // Another process counted them between this one's snapshot and its lock.
    if (isOvertaken(error)) return 0;
    throw error;
  }
}

/** Each segment that has changed, with the change for its size. None if another process is counting. */
async function takeChanges(trx: Database): Promise<SegmentRow[]> {
  const ofItsSegment = (column: keyof SortKey): RawBuilder<number> => sql`coalesce((
    select segments.${sql.ref(column)} from segments
    where segments.scope = uncounted.scope and segments.board = uncounted.board
      and segments.period = uncounted.period
      and (segments.sort_key, segments.sequence) <= (uncounted.sort_key, uncounted.sequence)
    order by segments.sort_key desc, segments.sequence desc limit 1
  ), ${listStart[column]})`;
  const { rows } = await sql<SegmentRow>`
    delete from uncounted where ${gotSegmentsLock(trx)} and (scope, board, period) in (
      select distinct scope, board, period from uncounted limit ${listsInOneStep}
    ) returning scope, board, period,
      ${ofItsSegment("sort_key")} as sort_key, ${ofItsSegment("sequence")} as sequence, change as size
  `.execute(trx);
  const sums = new Map<string, SegmentRow>();
  for (const row of rows) {
    const key = `${row.scope} ${row.board} ${row.period} ${row.sort_key} ${row.sequence}`;
    sums.set(key, { ...row, size: row.size + (sums.get(key)?.size ?? 0) });
  }
  return [...sums.values()];
}

/** Adds to segments' sizes, making those that are missing, and gives them as they are now. */
async function resize(trx: Database, changes: readonly SegmentRow[]): Promise<SegmentRow[]> {
  const resized: SegmentRow[] = [];
  const real = changes.filter(({ size }) => size !== 0);
  for (const rows of chunks(real, rowsAtOnce)) {
    const upsert = trx
      .insertInto("segments")
      .values(rows)
      .onConflict((conflict) =>
        conflict
          .columns(["scope", "board", "period", "sort_key", "sequence"])
          .doUpdateSet({ size: sql`segments.size + excluded.size` }),
      );
    resized.push(...(await upsert.returningAll().execute()));
  }
  return resized;
}

function isInBounds({ sort_key, size }: SegmentRow): boolean {
  return size <= largestSegment && size >= (sort_key === listStart.sort_key ? 1 : smallestSegment);
}

/** Splits or dissolves the segment that holds a position, until it is within bounds. */
async function rebalance(trx: Database, at: List & SortKey): Promise<void> {
  const segment = await segmentAt(trx, at);
  if (!segment || isInBounds(segment)) return;
  if (segment.size > largestSegment) {
    const kept = Math.floor(segment.size / 2);
    const middle = await standingsFrom(trx, segment, segment)
      .select(["sort_key", "sequence"])
      .limit(1)
      .offset(kept)
      .executeTakeFirstOrThrow();
    const half = { ...segment, ...middle, size: segment.size - kept };
    for (const part of await resize(trx, [{ ...segment, size: -half.size }, half]))
      if (!isInBounds(part)) await rebalance(trx, part);
  } else {
    await trx.deleteFrom("segments").where(inList(segment)).where(positionIs("=", segment)).execute();
    const before = (await segmentAt(trx, segment)) ?? { ...segment, ...listStart };
    for (const merged of await resize(trx, [{ ...before, size: segment.size }]))
      if (!isInBounds(merged)) await rebalance(trx, merged);
  }
}

function segmentAt(trx: Database, at: List & SortKey): Promise<SegmentRow | undefined> {
  return trx
    .selectFrom("segments")
    .selectAll()
    .where(inList(at))
    .where(positionIs("<=", at))
    .orderBy("sort_key", "desc")
    .orderBy("sequence", "desc")
    .limit(1)
    .executeTakeFirst();
}
