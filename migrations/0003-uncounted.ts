import { type ColumnDefinitionBuilder, type Kysely, PostgresAdapter, sql } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up(db: Kysely<unknown>): Promise<void> {
  // No key: rows are only ever added and taken, so that no writer waits for another's.
  await db.schema
    .createTable("uncounted")
    .addColumn("scope", "text", required)
    .addColumn("board", "text", required)
    .addColumn("period", "text", required)
    .addColumn("sort_key", "bigint", required)
    .addColumn("sequence", "bigint", required)
    .addColumn("change", "integer", required)
    .execute();
  await db.schema
    .createIndex("uncounted_by_list")
    .on("uncounted")
    .columns(["scope", "board", "period"])
    .execute();

  if (db.getExecutor().adapter instanceof PostgresAdapter) {
    await sql`create sequence result_numbers`.execute(db);
    await sql`select setval('result_numbers', value) from counters where name = 'results' and value > 0`.execute(
      db,
    );
  }
}
