import { yieldToEventLoop } from "../../common/yield.ts";
import type { Database } from "../database.ts";
import type { MoveRow } from "./tables.ts";

/** As many as most games have in all. */
const versionsInOneStep = 250;

/** Every move of a game in progress up to a version, however many there are. */
export async function readPlayedMoves(
  db: Database,
  gameId: string,
  lastVersion: number,
): Promise<Pick<MoveRow, "seat" | "move">[]> {
  const moves = db.selectFrom("moves").select(["seat", "move"]).where("game_id", "=", gameId);
  const played = [];
  for (let after = 0; after < lastVersion; after += versionsInOneStep) {
    if (after > 0) await yieldToEventLoop();
    const upTo = Math.min(after + versionsInOneStep, lastVersion);
    const some = moves.where("version", ">", after).where("version", "<=", upTo);
    played.push(...(await some.orderBy("version").execute()));
  }
  return played;
}
