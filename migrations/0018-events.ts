import { type Kysely, sql } from "kysely";

/** Events are rows of `games`, so they need only indexes, and a server's choice of who may open one. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable("servers")
    .addColumn("events_by_moderators", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
  await sql`create unique index open_events on games (channel_id)
    where game = 'event' and status = 'playing'`.execute(db);
  await sql`create index event_results on results (guild_id, finished_at) where game = 'event'`.execute(db);
}
