import type { Database } from "./database.ts";
import { changeStandings } from "./leaderboards/changes.ts";
import { lockPlayers } from "./locks.ts";

const personalTables = ["results", "streaks", "ratings", "standings", "members", "hidden_players"] as const;

/** Every row about a player's results, by table. None of them names another player. */
export async function exportResults(db: Database, userId: string): Promise<Record<string, object[]>> {
  const tables: Record<string, object[]> = {};
  for (const table of personalTables) {
    tables[table] = await db.selectFrom(table).selectAll().where("user_id", "=", userId).execute();
  }
  return tables;
}

async function eraseResults(trx: Database, userId: string): Promise<void> {
  await lockPlayers(trx, [userId]);
  const standings = await trx.selectFrom("standings").selectAll().where("user_id", "=", userId).execute();
  await changeStandings(trx, { removed: standings });
  for (const table of personalTables) await trx.deleteFrom(table).where("user_id", "=", userId).execute();
}

/** Deletes the games that were the player's alone. In the others their seat stays, with nobody in it. */
async function eraseFromGames(db: Database, userId: string): Promise<void> {
  const theirs = db.selectFrom("seats").select("game_id").where("user_id", "=", userId);
  const company = db.selectFrom("seats").select("seat").where("user_id", "!=", userId);
  await db
    .deleteFrom("games")
    .where("id", "in", theirs)
    .where((game) => game.not(game.exists(company.where("game_id", "=", game.ref("games.id")))))
    .execute();
  // A new version makes any move in flight load the seats again, instead of writing the player back.
  await db
    .updateTable("games")
    .set((game) => ({ version: game("version", "+", 1) }))
    .where("id", "in", theirs)
    .execute();
  await db
    .updateTable("seats")
    .set({ user_id: null, name: "", slot: null, playing: 0 })
    .where("user_id", "=", userId)
    .execute();
}

export function erasePersonalData(db: Database, userId: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await eraseFromGames(trx, userId);
    await eraseResults(trx, userId);
    await trx.deleteFrom("players").where("id", "=", userId).execute();
  });
}
