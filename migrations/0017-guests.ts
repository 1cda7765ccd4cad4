import type { Kysely } from "kysely";

/** The links that guests join by, and a server's switch for them. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("guest_links")
    .addColumn("hash", "text", (column) => column.notNull().primaryKey())
    .addColumn("salt", "text", (column) => column.notNull())
    .addColumn("kind", "text", (column) => column.notNull())
    .addColumn("target_id", "text", (column) => column.notNull())
    .addColumn("user_id", "text", (column) => column.notNull())
    .addColumn("language", "text", (column) => column.notNull())
    .addColumn("uses", "integer", (column) => column.notNull())
    .addColumn("expires_at", "bigint", (column) => column.notNull())
    .addUniqueConstraint("guest_links_by_target", ["kind", "target_id"])
    .execute();
  await schema.createIndex("guest_links_by_user").on("guest_links").column("user_id").execute();
  await schema.createIndex("guest_links_by_expiry").on("guest_links").column("expires_at").execute();
  await schema
    .alterTable("servers")
    .addColumn("guests_off", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
}
