import { type Kysely, sql } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  // `/stats` counts a player's games in this index alone, and finds their latest wins at its end.
  await sql`create index results_by_outcome on results (user_id, game, category, won, assisted, sequence)`.execute(
    db,
  );
  // With the same columns as `results_by_server`, SQLite would as soon look for an event among all of a server's results.
  await sql`drop index event_results`.execute(db);
  await sql`create index event_results on results (game, guild_id, finished_at) where game = 'event'`.execute(
    db,
  );
}
