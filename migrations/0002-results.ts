import type { ColumnDefinitionBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

// No cascade: a player's standings must be counted out of their segments before they go.
const player = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references("players.id");

export async function up(db: Kysely<unknown>): Promise<void> {
  await createResults(db);
  await createRunningTotals(db);
  await createLeaderboards(db);
  await createServers(db);
}

async function createResults({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("results")
    .addColumn("game_id", "text", required)
    .addColumn("user_id", "text", player)
    .addColumn("sequence", "bigint", required)
    .addColumn("game", "text", required)
    .addColumn("category", "text", required)
    .addColumn("guild_id", "text")
    .addColumn("finished_at", "bigint", required)
    .addColumn("won", "integer", required)
    .addColumn("assisted", "integer", required)
    .addColumn("duration_ms", "bigint")
    .addColumn("score", "bigint")
    .addColumn("streak", "integer")
    .addColumn("best_streak", "integer")
    .addColumn("time_record", "integer", required)
    .addColumn("score_record", "integer", required)
    .addColumn("streak_record", "integer", required)
    .addColumn("server_record", "integer", required)
    .addColumn("rating_before", "integer")
    .addColumn("rating_after", "integer")
    .addColumn("pair_limited", "integer", required)
    .addPrimaryKeyConstraint("results_key", ["game_id", "user_id"])
    .execute();
  await schema.createIndex("results_by_date").on("results").columns(["user_id", "finished_at"]).execute();
  await schema
    .createIndex("results_by_category")
    .on("results")
    .columns(["user_id", "game", "category", "won", "assisted", "duration_ms", "score"])
    .execute();
  await schema
    .createTable("counters")
    .addColumn("name", "text", (column) => column.notNull().primaryKey())
    .addColumn("value", "bigint", required)
    .execute();
}

async function createRunningTotals({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("streaks")
    .addColumn("user_id", "text", player)
    .addColumn("name", "text", required)
    .addColumn("current", "integer", required)
    .addColumn("best", "integer", required)
    .addColumn("last_day", "integer")
    .addPrimaryKeyConstraint("streaks_key", ["user_id", "name"])
    .execute();
  await schema
    .createTable("ratings")
    .addColumn("user_id", "text", player)
    .addColumn("ladder", "text", required)
    .addColumn("mu", "double precision", required)
    .addColumn("sigma", "double precision", required)
    .addPrimaryKeyConstraint("ratings_key", ["user_id", "ladder"])
    .execute();
}

async function createLeaderboards({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("standings")
    .addColumn("user_id", "text", player)
    .addColumn("scope", "text", required)
    .addColumn("board", "text", required)
    .addColumn("period", "text", required)
    .addColumn("value", "bigint", required)
    .addColumn("sort_key", "bigint", required)
    .addColumn("sequence", "bigint", required)
    .addColumn("roams", "integer", required)
    .addColumn("hidden", "integer", required)
    .addPrimaryKeyConstraint("standings_key", ["user_id", "board", "scope", "period"])
    .execute();
  await schema
    .createIndex("standings_in_order")
    .on("standings")
    .columns(["scope", "board", "period", "hidden", "sort_key", "sequence"])
    .execute();
  await schema
    .createTable("segments")
    .addColumn("scope", "text", required)
    .addColumn("board", "text", required)
    .addColumn("period", "text", required)
    .addColumn("sort_key", "bigint", required)
    .addColumn("sequence", "bigint", required)
    .addColumn("size", "integer", required)
    .addPrimaryKeyConstraint("segments_key", ["scope", "board", "period", "sort_key", "sequence"])
    .execute();
  await schema
    .createTable("hidden_players")
    .addColumn("user_id", "text", required)
    .addColumn("scope", "text", required)
    .addPrimaryKeyConstraint("hidden_players_key", ["user_id", "scope"])
    .execute();
  await schema.createIndex("hidden_players_by_scope").on("hidden_players").column("scope").execute();
}

async function createServers({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("members")
    .addColumn("user_id", "text", player)
    .addColumn("guild_id", "text", required)
    .addColumn("name", "text", required)
    .addPrimaryKeyConstraint("members_key", ["user_id", "guild_id"])
    .execute();
  await schema.createIndex("members_by_server").on("members").column("guild_id").execute();
  await schema
    .createTable("servers")
    .addColumn("guild_id", "text", (column) => column.notNull().primaryKey())
    .addColumn("private_by_default", "integer", required)
    .execute();
}
