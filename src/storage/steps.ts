import { setTimeout as sleep } from "node:timers/promises";
import { type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from "kysely";

// SQLite answers on the event loop, so work on many rows is cut into steps, with a pause after each.

/** A click takes several turns of the event loop, and would otherwise wait for a step in each. */
export function letOthersIn(): Promise<void> {
  return sleep(3);
}

interface Walk {
  /** A whole number, which an index has right after the columns that `rows` fixes. */
  readonly by: string;
  readonly size: number;
  readonly isBackwards?: boolean;
  /** The first value that is wanted. */
  readonly from?: number;
}

/** Cuts rows into stretches of about `size`, and gives the condition for each. Equal values stay together. */
export async function* stretches<Tables, Table extends keyof Tables>(
  rows: SelectQueryBuilder<Tables, Table, object>,
  { by, size, isBackwards = false, from }: Walk,
): AsyncGenerator<RawBuilder<SqlBool>> {
  const column = sql.ref<number>(by);
  const [step, farthest] = isBackwards ? [-1, Number.MIN_SAFE_INTEGER] : [1, Number.MAX_SAFE_INTEGER];
  for (let start = from ?? -farthest; ; await letOthersIn()) {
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
