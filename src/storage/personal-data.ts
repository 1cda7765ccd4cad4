import type { Database } from "./database.ts";
import { lockLeaderboards } from "./leaderboards/lock.ts";
import { removeStanding } from "./leaderboards/segments.ts";

const personalTables = ["results", "streaks", "ratings", "standings", "members", "hidden_players"] as const;

/** Every row about a player's results, by table. None of them names another player. */
export async function exportResults(db: Database, userId: string): Promise<Record<string, object[]>> {
  const tables: Record<string, object[]> = {};
  for (const table of personalTables) {
    tables[table] = await db.selectFrom(table).selectAll().where("user_id", "=", userId).execute();
  }
  return tables;
}

/** Call it in a transaction, before the player's own row is deleted. */
export async function eraseResults(trx: Database, userId: string): Promise<void> {
  await lockLeaderboards(trx);
  const standings = await trx.selectFrom("standings").selectAll().where("user_id", "=", userId).execute();
  for (const standing of standings) await removeStanding(trx, standing);
  for (const table of personalTables) await trx.deleteFrom(table).where("user_id", "=", userId).execute();
}
