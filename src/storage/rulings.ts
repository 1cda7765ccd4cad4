import type { Calendar } from "../games/calendar.ts";
import { reconsider } from "./achievements.ts";
import { bit } from "./bit.ts";
import type { Database } from "./database.ts";
import { isKept } from "./erased.ts";
import {
  type Member,
  type PastResult,
  readPastResults,
  readRows,
  recount,
  sinceReset,
} from "./leaderboards/recounting.ts";
import { lockPlayers } from "./locks.ts";
import { enqueue } from "./round-trips.ts";

// Striking and restoring a result. It changes one server's lists, and what was achieved there.

export interface Ruling extends Member {
  readonly game: string;
  readonly gameId: string;
  readonly counts: boolean;
}

/** False if it was so already, or has gone. `earlier` is from `readUnruled`, which takes too long for a transaction. */
export async function rule(
  trx: Database,
  calendar: Calendar,
  ruling: Ruling,
  earlier: readonly PastResult[],
): Promise<boolean> {
  const { userId, guildId, game, gameId, counts } = ruling;
  await lockPlayers(trx, [userId]);
  // They may have deleted their data since `earlier` was read.
  const stored = trx
    .selectFrom("results")
    .select("sequence")
    .where((eb) => eb.and({ game_id: gameId, user_id: userId }));
  if (!(await stored.where(isKept(userId)).executeTakeFirst())) return false;
  const rows = await readRows(trx, ruling);
  const before = sinceReset(await readPastResults(trx, ruling, game, earlier), rows);
  const result = before.find((it) => it.gameId === gameId);
  if (!result || result.counts === counts) return false;

  const key = { user_id: userId, guild_id: guildId, game_id: gameId };
  const overruled = trx.deleteFrom("rulings").where((eb) => eb.and(key));
  if (!(await overruled.returning("counts").executeTakeFirst()))
    await enqueue(trx, trx.insertInto("rulings").values({ ...key, counts: bit(counts) }));
  const results = before.map((it) => (it === result ? { ...it, counts } : it));
  await recount(trx, { userId, guildId, calendar, results, rows, changed: [result] });
  await reconsider(trx, ruling);
  return true;
}
