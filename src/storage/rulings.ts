import type { Calendar } from "../games/calendar.ts";
import { reconsider } from "./achievements.ts";
import { bit } from "./bit.ts";
import type { Database } from "./database.ts";
import { unpackClaims } from "./leaderboards/claims.ts";
import { type Member, readPastResults, readRows, recount, sinceReset } from "./leaderboards/recounting.ts";
import { lockPlayers } from "./locks.ts";
import { enqueue, prefetch } from "./round-trips.ts";

// Striking and restoring a result. It changes one server's lists, and what was achieved there.

export interface Ruling extends Member {
  readonly game: string;
  readonly gameId: string;
  readonly counts: boolean;
}

/** False if it was so already. */
export async function rule(trx: Database, calendar: Calendar, ruling: Ruling): Promise<boolean> {
  const { userId, guildId, game, gameId, counts } = ruling;
  await lockPlayers(trx, [userId]);
  const rows = await readRows(trx, ruling);
  const before = sinceReset(await readPastResults(trx, ruling, { game }), rows);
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

/**
 * A streak or a rating reaches a server as the player's own, struck results and all. What this gives takes
 * them off again, once the new results are in. For a player who has none it costs no round trip.
 */
export async function keepStrikes(
  trx: Database,
  userIds: readonly string[],
): Promise<(calendar: Calendar, guildId: string | null) => Promise<void>> {
  const struck = await prefetch(
    trx,
    trx
      .selectFrom("rulings")
      .innerJoin("results", (join) =>
        join
          .onRef("results.game_id", "=", "rulings.game_id")
          .onRef("results.user_id", "=", "rulings.user_id"),
      )
      .leftJoin("members", (join) =>
        join
          .onRef("members.user_id", "=", "rulings.user_id")
          .onRef("members.guild_id", "=", "rulings.guild_id"),
      )
      .select(["rulings.user_id as userId", "rulings.guild_id as guildId", "claims", "members.name"])
      .where("rulings.user_id", "in", userIds)
      .where("counts", "=", 0),
  );
  return async (calendar, playedOn) => {
    // After a reset they are a member again only once they finish a game there.
    const strikes = (await struck()).filter(({ name, guildId }) => name !== null || guildId === playedOn);
    for (const member of new Map(strikes.map((it) => [`${it.userId}/${it.guildId}`, it])).values()) {
      const { userId, guildId } = member;
      const theirs = strikes.filter((it) => it.userId === userId && it.guildId === guildId);
      const claims = theirs.flatMap((it) => unpackClaims(it.claims));
      const boards = [...new Set(claims.flatMap(({ roams, board }) => (roams ? board : [])))];
      if (boards.length === 0) continue;
      const results = await readPastResults(trx, member, { boards });
      const changed = results
        .filter(({ counts }) => !counts)
        .map((result) => ({ ...result, claims: result.claims.filter(({ roams }) => roams) }));
      await recount(trx, { userId, guildId, calendar, results, rows: await readRows(trx, member), changed });
    }
  };
}
