import type { ColumnDefinitionBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("notices")
    .addColumn("kind", "text", required)
    .addColumn("subject", "text", required)
    .addColumn("guild_id", "text")
    .addColumn("channel_id", "text", required)
    .addColumn("data", "text", required)
    .addColumn("nonce", "text", required)
    .addColumn("send_at", "bigint", required)
    .addColumn("due_at", "bigint")
    .addColumn("claimed_at", "bigint")
    .addColumn("parked_in", "text")
    .addColumn("message_id", "text")
    .addPrimaryKeyConstraint("notices_key", ["kind", "subject"])
    .execute();
  for (const column of ["send_at", "due_at", "parked_in"])
    await db.schema.createIndex(`notices_by_${column}`).on("notices").column(column).execute();
  await db.schema
    .createTable("closed_channels")
    .addColumn("channel_id", "text", (column) => column.notNull().primaryKey())
    .execute();
}
