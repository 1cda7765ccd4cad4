import { type ColumnDefinitionBuilder, type Kysely, sql } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** It only lists the players: their past results are gone through bit by bit once the bot runs. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("achievements")
    .addColumn("user_id", "text", (column) => column.notNull().references("players.id"))
    .addColumn("game", "text", required)
    .addColumn("name", "text", required)
    .addColumn("game_id", "text", required)
    .addColumn("guild_id", "text")
    .addColumn("earned_at", "bigint", required)
    .addPrimaryKeyConstraint("achievements_key", ["user_id", "game", "name"])
    .execute();
  await db.schema
    .createTable("achievement_backlog")
    .addColumn("user_id", "text", (column) => column.notNull().primaryKey())
    .addColumn("finished_at", "bigint", required)
    .addColumn("sequence", "bigint", required)
    .execute();
  await sql`insert into achievement_backlog select id, 0, 0 from players`.execute(db);
}
