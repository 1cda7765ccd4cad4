import { type Kysely, sql } from "kysely";

/** It rewrites no rows: old games are packed bit by bit once the bot runs. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await createArchives(db);
}

async function createArchives({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("archives")
    .addColumn("game_id", "text", (column) => column.primaryKey().references("games.id").onDelete("cascade"))
    .addColumn("format", "integer", (column) => column.notNull())
    .addColumn("expires_at", "bigint")
    .addColumn("state", "bytea")
    .addColumn("moves", "bytea")
    .execute();
  await schema
    .createIndex("archives_by_expiry")
    .on("archives")
    .column("expires_at")
    .where("expires_at", "is not", null)
    .execute();
  await schema
    .createIndex("games_to_pack")
    .on("games")
    .column("started_at")
    .where(sql<boolean>`status in ('finished', 'closed') and format > 0`)
    .execute();
}
