import { sql } from "kysely";
import type { Database } from "./database.ts";
import { isPostgres } from "./engines/postgres.ts";
import { prefetch } from "./round-trips.ts";

// Results are numbered as they are recorded, which breaks ties. SQLite keeps the count in a row.
// On PostgreSQL everyone would queue for that row, so a sequence keeps it there.

/** As with `prefetch`, the numbers come with the next query. */
export async function drawResultNumbers(trx: Database, count: number): Promise<() => Promise<number[]>> {
  if (isPostgres(trx)) {
    const draw = trx.selectFrom(sql`generate_series(1, ${count})`.as("each"));
    const drawn = await prefetch(trx, draw.select(sql<number>`nextval('result_numbers')`.as("number")));
    return async () => (await drawn()).map(({ number }) => number);
  }
  const { value } = await trx
    .insertInto("counters")
    .values({ name: "results", value: count })
    .onConflict((conflict) =>
      conflict.column("name").doUpdateSet((eb) => ({ value: eb("counters.value", "+", count) })),
    )
    .returning("value")
    .executeTakeFirstOrThrow();
  return async () => Array.from({ length: count }, (_, index) => value - count + 1 + index);
}

/** Makes PostgreSQL go on from the count in a copy of a SQLite database. */
export async function adoptResultCount(postgres: Database): Promise<void> {
  await sql`select setval('result_numbers', value) from counters where name = 'results' and value > 0`.execute(
    postgres,
  );
}
