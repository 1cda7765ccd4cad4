import { sql } from "kysely";
import type { Database } from "../database.ts";
import { increaseCounter } from "../engine/counters.ts";
import { isPostgres } from "../engine/postgres.ts";
import { prefetch } from "../engine/round-trips.ts";

// Results are numbered as they are recorded, which breaks ties. SQLite keeps the count in a row.
// On PostgreSQL everyone would queue for that row, so a sequence keeps it there.

/** As with `prefetch`, the numbers come with the next query. */
export async function drawResultNumbers(trx: Database, count: number): Promise<() => Promise<number[]>> {
  if (isPostgres(trx)) {
    const draw = trx.selectFrom(sql`generate_series(1, ${count})`.as("each"));
    const drawn = await prefetch(trx, draw.select(sql<number>`nextval('result_numbers')`.as("number")));
    return async () => (await drawn()).map(({ number }) => number);
  }
  const value = await increaseCounter(trx, "results", count);
  return async () => Array.from({ length: count }, (_, index) => value - count + 1 + index);
}

export async function nextResultNumber(trx: Database): Promise<number> {
  return Number((await (await drawResultNumbers(trx, 1))())[0]);
}
