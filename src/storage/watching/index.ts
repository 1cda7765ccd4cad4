import { sql } from "kysely";
import { chunks } from "../../games/lists.ts";
import type { Database } from "../database.ts";
import { enqueue } from "../engine/round-trips.ts";

export interface WatchingTables {
  /** How many people watch a game through each process. It names nobody, and a dead process's rows expire. */
  onlookers: { process_id: string; game_id: string; count: number; expires_at: number };
}

const rowsPerInsert = 500;

/** Replaces one process's counts, and drops those that have expired. */
export function saveOnlookers(
  db: Database,
  processId: string,
  counts: ReadonlyMap<string, number>,
  { now, expiresAt }: { readonly now: number; readonly expiresAt: number },
): Promise<void> {
  const rows = [...counts].map(([game_id, count]) => ({
    process_id: processId,
    game_id,
    count,
    expires_at: expiresAt,
  }));
  return db.transaction().execute(async (trx) => {
    await enqueue(
      trx,
      trx.deleteFrom("onlookers").where((eb) => eb("process_id", "=", processId).or("expires_at", "<=", now)),
    );
    for (const some of chunks(rows, rowsPerInsert))
      await enqueue(trx, trx.insertInto("onlookers").values(some));
  });
}

/** By game, how many watch it through the other processes. */
export async function onlookersElsewhere(
  db: Database,
  processId: string,
  now: number,
): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom("onlookers")
    .select((eb) => ["game_id", eb.fn.sum<number>("count").as("count")])
    .where("process_id", "!=", processId)
    .where("expires_at", ">", now)
    .groupBy("game_id")
    .execute();
  return new Map(rows.map(({ game_id, count }) => [game_id, count]));
}

interface Wanted {
  readonly channelId: string;
  readonly game: string;
  readonly since: number;
}

/** The ids of a channel's games in progress that have begun or had a move since a time. The newest is first. */
export async function activeGamesIn(
  db: Database,
  { channelId, game, since }: Wanted,
  most: number,
): Promise<string[]> {
  const rows = await db
    .selectFrom("games")
    .select("id")
    .where((eb) => eb.and({ channel_id: channelId, game }))
    // A literal, or the partial index is not used.
    .where("status", "=", sql.lit("playing" as const))
    .where((eb) => {
      const moves = eb.selectFrom("moves").select("played_at").whereRef("moves.game_id", "=", "games.id");
      return eb(eb.fn.coalesce(moves.orderBy("moves.version", "desc").limit(1), "started_at"), ">=", since);
    })
    .orderBy("started_at", "desc")
    .limit(most)
    .execute();
  return rows.map(({ id }) => id);
}
