import type { Kysely } from "kysely";

/** The live board's links and sessions. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("sign_ins")
    .addColumn("hash", "text", (column) => column.notNull().primaryKey())
    .addColumn("kind", "text", (column) => column.notNull())
    .addColumn("user_id", "text", (column) => column.notNull())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("guild_id", "text")
    .addColumn("channel_id", "text")
    .addColumn("audience", "text", (column) => column.notNull())
    .addColumn("locale", "text", (column) => column.notNull())
    .addColumn("game", "text")
    .addColumn("game_id", "text")
    .addColumn("expires_at", "bigint", (column) => column.notNull())
    .execute();
  await schema.createIndex("sign_ins_by_user").on("sign_ins").columns(["user_id", "expires_at"]).execute();
  await schema.createIndex("sign_ins_by_expiry").on("sign_ins").column("expires_at").execute();
}
