import { type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import { yieldToEventLoop } from "../../common/yield.ts";

// SQLite answers on the event loop, so work on many rows is cut into steps, with a pause after each.

interface Batching {
  /** A whole number, which an index has right after the columns that `rows` fixes. */
  readonly by: string;
  readonly size: number;
  readonly isBackwards?: boolean;
  /** The first value that is wanted. */
  readonly from?: number;
}

/** Keyset pagination: cuts rows into batches of about `size`, and gives the condition for each. Equal values stay together. */
export async function* keysetBatches<Tables, Table extends keyof Tables>(
  rows: SelectQueryBuilder<Tables, Table, object>,
  { by, size, isBackwards = false, from }: Batching,
): AsyncGenerator<RawBuilder<SqlBool>> {
  const column = sql.ref<number>(by);
  const [step, farthest] = isBackwards ? [-1, Number.MIN_SAFE_INTEGER] : [1, Number.MAX_SAFE_INTEGER];
  for (let start = from ?? -farthest; ; await yieldToEventLoop()) {
    const [last] = (await rows
      .select(column.as("value"))
      .where(isBackwards ? sql<SqlBool>`${column} <= ${start}` : sql<SqlBool>`${column} >= ${start}`)
      .orderBy(column, isBackwards ? "desc" : "asc")
      .limit(1)
      .offset(size - 1)
      .execute()) as { value: number }[];
    const end = last?.value ?? farthest;
    yield sql`${column} between ${Math.min(start, end)} and ${Math.max(start, end)}`;
    if (!last) return;
    start = last.value + step;
  }
}
