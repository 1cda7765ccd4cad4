import type { Kysely } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("meta")
    .addColumn("key", "text", (column) => column.primaryKey())
    .addColumn("value", "text", (column) => column.notNull())
    .execute();

  await db.schema
    .createTable("players")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("nickname", "text")
    .addColumn("appears_globally", "integer", (column) => column.notNull().defaultTo(0))
    .addColumn("preferences", "text", (column) => column.notNull().defaultTo("{}"))
    .execute();

  await db.schema
    .createTable("games")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("game", "text", (column) => column.notNull())
    .addColumn("mode", "text", (column) => column.notNull())
    .addColumn("status", "text", (column) => column.notNull())
    .addColumn("version", "integer", (column) => column.notNull())
    .addColumn("format", "integer", (column) => column.notNull())
    .addColumn("seed", "text", (column) => column.notNull())
    .addColumn("setup", "text", (column) => column.notNull())
    .addColumn("state", "text")
    .addColumn("screens", "text", (column) => column.notNull())
    .addColumn("guild_id", "text")
    .addColumn("channel_id", "text")
    .addColumn("started_at", "bigint", (column) => column.notNull())
    .addColumn("deadline_at", "bigint")
    .execute();
  await db.schema
    .createIndex("games_by_deadline")
    .on("games")
    .column("deadline_at")
    .where("deadline_at", "is not", null)
    .execute();
  await db.schema
    .createIndex("games_by_channel")
    .on("games")
    .columns(["channel_id", "mode", "started_at"])
    .execute();

  await db.schema
    .createTable("seats")
    .addColumn("game_id", "text", (column) => column.notNull().references("games.id").onDelete("cascade"))
    .addColumn("seat", "integer", (column) => column.notNull())
    .addColumn("user_id", "text")
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("invited", "integer", (column) => column.notNull())
    .addColumn("playing", "integer", (column) => column.notNull())
    .addColumn("slot", "text")
    .addColumn("joined_at", "bigint", (column) => column.notNull())
    .addPrimaryKeyConstraint("seats_key", ["game_id", "seat"])
    .addUniqueConstraint("one_game_in_a_slot", ["user_id", "slot"])
    .execute();
  await db.schema
    .createIndex("seats_by_user")
    .on("seats")
    .columns(["user_id", "playing", "joined_at"])
    .execute();

  await db.schema
    .createTable("moves")
    .addColumn("game_id", "text", (column) => column.notNull().references("games.id").onDelete("cascade"))
    .addColumn("version", "integer", (column) => column.notNull())
    .addColumn("seat", "integer")
    .addColumn("move", "text", (column) => column.notNull())
    .addColumn("played_at", "bigint", (column) => column.notNull())
    .addPrimaryKeyConstraint("moves_key", ["game_id", "version"])
    .execute();
}
