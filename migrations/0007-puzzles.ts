import type { ColumnDefinitionBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("puzzles")
    .addColumn("user_id", "text", (column) => column.notNull().references("players.id"))
    .addColumn("game", "text", required)
    .addColumn("id", "text", required)
    .addColumn("kind", "text", required)
    .addColumn("difficulty", "integer", required)
    .addColumn("position", "text", required)
    .addColumn("set_at", "bigint", required)
    .addColumn("answer", "integer")
    .addColumn("rating_before", "integer")
    .addColumn("tried", "integer", required)
    .addColumn("solved", "integer", required)
    .addColumn("missed", "text", required)
    .addColumn("reviewed_until", "bigint", required)
    .addPrimaryKeyConstraint("puzzles_key", ["user_id", "game"])
    .execute();
}
