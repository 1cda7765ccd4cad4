import { sql } from "kysely";
import type { Database } from "../database.ts";
import { readMoves } from "./archives.ts";
import type { MoveRow } from "./tables.ts";

export interface LogLimit {
  readonly moves: number;
  readonly bytes: number;
}

/** As many of a game's moves as fit in the limit. The rest are never read, however many there are. */
export async function readFirstMoves(db: Database, gameId: string, limit: LogLimit): Promise<MoveRow[]> {
  const moves = db.selectFrom("moves").where("game_id", "=", gameId).orderBy("version");
  const sizes = await moves
    .select(sql<number>`octet_length(move)`.as("size"))
    .limit(limit.moves + 1)
    .execute();
  let bytes = 0;
  const count = sizes.findIndex(({ size }, place) => {
    bytes += size;
    return place === limit.moves || bytes > limit.bytes;
  });
  const first = count < 0 ? [] : await moves.selectAll().limit(count).execute();
  return first.length > 0 ? first : readMoves(db, gameId);
}
