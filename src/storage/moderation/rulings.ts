import { yieldToEventLoop } from "../../common/yield.ts";
import type { Calendar } from "../../games/calendar.ts";
import { reconsider } from "../achievements/index.ts";
import type { Database } from "../database.ts";
import { bit } from "../engine/bit.ts";
import { Outdated } from "../engine/faults.ts";
import { lockPlayers } from "../engine/locks.ts";
import { batchQueries, enqueue, inSnapshot } from "../engine/round-trips.ts";
import { type Member, type PastResult, readStep, resultsInOneStep } from "../leaderboards/past-results.ts";
import { advance, type Recount, recountsFor, storeRecounts } from "../leaderboards/recounting.ts";
import { lastReset } from "../leaderboards/result-status.ts";
import { notErased } from "../privacy/erased.ts";

// Striking and restoring a result. It changes one server's lists, and what was achieved there.

export interface Ruling extends Member {
  readonly game: string;
  readonly gameId: string;
  readonly counts: boolean;
}

/** A ruling, with the lists as it would leave them after the player's results up to `last`. */
export interface PreparedRuling extends Ruling {
  readonly last: number;
  readonly recounts: readonly Recount[];
  readonly calendar: Calendar;
  /** An optimistic lock: see `readBasis`. */
  readonly basis: string;
}

/** Replays the player's results, which is too slow for a transaction. Null if there is nothing to change. */
export async function prepareRuling(
  db: Database,
  calendar: Calendar,
  ruling: Ruling,
): Promise<PreparedRuling | null> {
  const { userId, game, counts } = ruling;
  const { basis, sequence, last } = await inSnapshot(db, async (trx) => {
    const theirs = trx.selectFrom("results").where((eb) => eb.and({ user_id: userId, game }));
    const latest = await theirs.select("sequence").orderBy("sequence", "desc").limit(1).executeTakeFirst();
    const basis = await readBasis(trx, ruling);
    return { basis, sequence: await sequenceOf(trx, ruling), last: latest?.sequence };
  });
  if (sequence === undefined || last === undefined) return null;
  const [result] = await readStep(db, ruling, { from: sequence, to: sequence });
  if (!result || result.counts === counts) return null;

  let recounts = recountsFor(result, calendar);
  for (let from: number | undefined = Number.MIN_SAFE_INTEGER; from !== undefined; await yieldToEventLoop()) {
    const results = await readStep(db, { ...ruling, pending: { sequence, counts } }, { from, to: last });
    recounts = recounts.map((it) => advance(it, results, calendar));
    const end: PastResult | undefined = results[resultsInOneStep - 1];
    from = end && end.sequence + 1;
  }
  return { ...ruling, last, recounts, calendar, basis };
}

/** False if the result has gone. Fails with `Outdated` if it must be prepared again. */
export async function applyRuling(trx: Database, prepared: PreparedRuling): Promise<boolean> {
  const { userId, guildId, gameId, counts, calendar } = prepared;
  await lockPlayers(trx, [userId]);
  // They may have deleted their data meanwhile.
  if ((await sequenceOf(trx, prepared)) === undefined) return false;
  const since = await readStep(trx, prepared, { from: prepared.last + 1 });
  const isCurrent = prepared.basis === (await readBasis(trx, prepared));
  if (!isCurrent || since.length === resultsInOneStep) throw new Outdated();

  const key = { user_id: userId, guild_id: guildId, game_id: gameId };
  const overruled = trx.deleteFrom("rulings").where((eb) => eb.and(key));
  if (!(await overruled.returning("counts").executeTakeFirst()))
    await enqueue(trx, trx.insertInto("rulings").values({ ...key, counts: bit(counts) }));
  const recounts = prepared.recounts.map((it) => advance(it, since, calendar));
  await storeRecounts(trx, prepared, recounts);
  await reconsider(trx, prepared);
  return true;
}

async function sequenceOf(db: Database, { userId, gameId }: Ruling): Promise<number | undefined> {
  const result = db
    .selectFrom("results")
    .select("sequence")
    .where((eb) => eb.and({ game_id: gameId, user_id: userId }));
  return (await result.where(notErased(userId)).executeTakeFirst())?.sequence;
}

/** The server's last reset and its rulings on the player, as text that differs if either has changed. */
async function readBasis(db: Database, { userId, guildId }: Member): Promise<string> {
  const rulings = db
    .selectFrom("rulings")
    .select(["game_id", "counts"])
    .where((eb) => eb.and({ user_id: userId, guild_id: guildId }));
  const reset = db.selectNoFrom(lastReset(guildId).as("reset"));
  return JSON.stringify(await batchQueries(db, [reset, rulings.orderBy("game_id")]));
}
