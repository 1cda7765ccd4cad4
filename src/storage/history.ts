import { sql } from "kysely";
import type { Database } from "./database.ts";
import { isKept } from "./erased.ts";

/** A finished game, as its result tells it. */
export interface PastGame {
  readonly id: string;
  readonly game: string;
  readonly category: string;
  /** The order in which results were recorded. */
  readonly sequence: number;
  readonly finishedAt: number;
  readonly won: boolean;
  readonly assisted: boolean;
  readonly held: boolean;
  readonly durationMs: number | null;
  readonly score: number | null;
}

/** The games on one side of a `sequence`, which is itself left out. */
export interface Cursor {
  readonly towards: "older" | "newer";
  readonly from: number;
}

/** Up to `count` of a player's results in some games, the nearest to the cursor first. */
export async function readPastGames(
  db: Database,
  userId: string,
  games: readonly string[],
  { towards, from }: Cursor,
  count: number,
): Promise<PastGame[]> {
  const isBackwards = towards === "older";
  const found: PastGame[] = [];
  for (const game of games) {
    const rows = await db
      .selectFrom("results")
      .select(["game_id as id", "game", "category", "sequence", "finished_at as finishedAt"])
      .select(["won", "assisted", "held", "duration_ms as durationMs", "score"])
      // As a condition, it would walk past every result that is waiting to be erased.
      .select(sql<number>`case when ${isKept(userId)} then 1 else 0 end`.as("kept"))
      .where((eb) => eb.and({ user_id: userId, game }))
      .where("sequence", isBackwards ? "<" : ">", from)
      .orderBy("sequence", isBackwards ? "desc" : "asc")
      .limit(count)
      .execute();
    for (const { kept, won, assisted, held, ...row } of rows)
      if (kept) found.push({ ...row, won: won === 1, assisted: assisted === 1, held: held === 1 });
  }
  return found.sort((one, other) => (one.sequence - other.sequence) * (isBackwards ? -1 : 1)).slice(0, count);
}
