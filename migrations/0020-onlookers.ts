import { type Kysely, sql } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("onlookers")
    .addColumn("process_id", "text", (column) => column.notNull())
    .addColumn("game_id", "text", (column) => column.notNull())
    .addColumn("count", "integer", (column) => column.notNull())
    .addColumn("expires_at", "bigint", (column) => column.notNull())
    .addPrimaryKeyConstraint("onlookers_key", ["process_id", "game_id"])
    .execute();
  await schema
    .createIndex("games_in_play")
    .on("games")
    .columns(["channel_id", "game"])
    .where(sql<boolean>`status = 'playing'`)
    .execute();
}
