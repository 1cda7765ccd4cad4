import type { Kysely } from "kysely";

/** Ranks are now counted in the index of `standings`, so the tables that kept lists' sizes can go. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.dropTable("segments").execute();
  await db.schema.dropTable("uncounted").execute();
}
