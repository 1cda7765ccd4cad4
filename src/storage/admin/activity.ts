import type { Database } from "../database.ts";
import { keysetBatches } from "../engine/keyset-batches.ts";

const resultsInOneStep = 2000;

export interface Activity {
  readonly players: number;
  readonly games: number;
  /** Those of the games that were a try at a daily. */
  readonly dailies: number;
}

/** Counts the results of `games` that were played on a server from `since` on. */
export async function readActivity(
  db: Database,
  guildId: string,
  games: readonly string[],
  since: number,
): Promise<Activity> {
  const here = db.selectFrom("results").where("guild_id", "=", guildId);
  const players = new Set<string>();
  const counts = { games: 0, dailies: 0 };
  // A game's results share their time, so they are in one batch.
  for await (const batch of keysetBatches(here, { by: "finished_at", size: resultsInOneStep, from: since })) {
    const some = here.where(batch).where("game", "in", games);
    const rows = await some.select(["user_id", "game_id", "streak_day"]).execute();
    for (const { user_id } of rows) players.add(user_id);
    counts.games += new Set(rows.map(({ game_id }) => game_id)).size;
    counts.dailies += rows.filter(({ streak_day }) => streak_day !== null).length;
  }
  return { players: players.size, ...counts };
}
