import type { Kysely } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("fingerprints")
    .addColumn("game_id", "text", (column) => column.notNull().references("games.id").onDelete("cascade"))
    .addColumn("seat", "integer", (column) => column.notNull())
    .addColumn("hash", "bigint", (column) => column.notNull())
    .addColumn("played_at", "bigint", (column) => column.notNull())
    .addPrimaryKeyConstraint("fingerprints_key", ["game_id", "seat", "hash"])
    .execute();
  await db.schema.createIndex("fingerprints_by_hash").on("fingerprints").column("hash").execute();
}
