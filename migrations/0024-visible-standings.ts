import { type Kysely, sql } from "kysely";

/** Ranks are counted in this index, and with one column fewer to compare, each entry costs less. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`drop index standings_in_order`.execute(db);
  await sql`create index standings_in_order on standings (scope, board, period, sort_key, sequence)
    where hidden = 0`.execute(db);
}
