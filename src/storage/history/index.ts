import type { Database } from "../database.ts";
import { asBit } from "../engine/bit.ts";
import { statusOn } from "../leaderboards/result-status.ts";
import { notErased } from "../privacy/erased.ts";

/** A finished game, as its result tells it. */
export interface HistoryResult {
  readonly id: string;
  readonly game: string;
  readonly category: string;
  /** The order in which results were recorded. */
  readonly sequence: number;
  readonly finishedAt: number;
  readonly won: boolean;
  /** They had help. */
  readonly assisted: boolean;
  /** It is held, and the server where it is being shown has not restored it. */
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
  { userId, guildId }: { readonly userId: string; readonly guildId: string | null },
  games: readonly string[],
  { towards, from }: Cursor,
  count: number,
): Promise<HistoryResult[]> {
  const isBackwards = towards === "older";
  const found: HistoryResult[] = [];
  for (const game of games) {
    const rows = await db
      .selectFrom("results")
      .select(["game_id as id", "game", "category", "sequence", "finished_at as finishedAt"])
      .select(["won", "assisted", "held", "duration_ms as durationMs", "score"])
      .select(statusOn(guildId).as("status"))
      // As a condition, it would walk past every result that is waiting to be erased.
      .select(asBit(notErased(userId)).as("kept"))
      .where((eb) => eb.and({ user_id: userId, game }))
      .where("sequence", isBackwards ? "<" : ">", from)
      .orderBy("sequence", isBackwards ? "desc" : "asc")
      .limit(count)
      .execute();
    for (const { won, assisted, held, status, kept: _, ...row } of rows.filter(({ kept }) => kept))
      found.push({ ...row, won: won === 1, assisted: assisted === 1 && held === 0, held: status === "held" });
  }
  return found.sort((one, other) => (one.sequence - other.sequence) * (isBackwards ? -1 : 1)).slice(0, count);
}
