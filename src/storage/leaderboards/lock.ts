import type { Database } from "../database.ts";

/**
 * Makes this transaction the only one that may change results and leaderboards until it ends: on
 * PostgreSQL, the others queue for the counter's row. Returns the first of `count` new sequence numbers.
 */
export async function lockLeaderboards(trx: Database, count = 0): Promise<number> {
  const { value } = await trx
    .insertInto("counters")
    .values({ name: "results", value: count })
    .onConflict((conflict) =>
      conflict.column("name").doUpdateSet((eb) => ({ value: eb("counters.value", "+", count) })),
    )
    .returning("value")
    .executeTakeFirstOrThrow();
  return value - count + 1;
}
