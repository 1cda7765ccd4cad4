import { type ColumnDefinitionBuilder, type Kysely, sql } from "kysely";

const off = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().defaultTo(0);

export async function up(db: Kysely<unknown>): Promise<void> {
  await extendResults(db);
}

async function extendResults({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable("results").addColumn("held", "integer", off).execute();
  await schema.alterTable("results").addColumn("claims", "text").execute();
  await schema
    .createIndex("results_held")
    .on("results")
    .column("user_id")
    .where(sql<boolean>`held = 1`)
    .execute();
}
