import type { Calendar } from "../games/calendar.ts";
import { reconsider } from "./achievements.ts";
import { bit } from "./bit.ts";
import type { Database } from "./database.ts";
import { isKept } from "./erased.ts";
import { Outdated } from "./faults.ts";
import { allTime } from "./leaderboards/lists.ts";
import {
  areSame,
  isLocal,
  type Member,
  type Past,
  type PastResult,
  type Rulings,
  readRulings,
  readStep,
  resultsInOneStep,
  walk,
} from "./leaderboards/past-results.ts";
import {
  advance,
  allTimeRecount,
  lastEmptied,
  type Recount,
  readRows,
  recountsFor,
  storeRecounts,
} from "./leaderboards/recounting.ts";
import { lockPlayers } from "./locks.ts";
import type { StandingRow } from "./result-tables.ts";
import { enqueue, inSnapshot } from "./round-trips.ts";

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
  /** What they were worked out from. */
  readonly rulings: Rulings;
  readonly rows: readonly StandingRow[];
}

/** The part that takes too long for a transaction. Null if the result is so already, or has gone. */
export async function prepareRuling(
  db: Database,
  calendar: Calendar,
  ruling: Ruling,
): Promise<PreparedRuling | null> {
  const { userId, game, gameId, counts } = ruling;
  const { rows, rulings, sequence, last } = await inSnapshot(db, async (trx) => {
    const theirs = trx.selectFrom("results").where((eb) => eb.and({ user_id: userId, game }));
    const latest = await theirs.select("sequence").orderBy("sequence", "desc").limit(1).executeTakeFirst();
    return {
      rows: await readRows(trx, ruling),
      rulings: await readRulings(trx, ruling),
      sequence: await sequenceOf(trx, ruling),
      last: latest?.sequence,
    };
  });
  if (sequence === undefined || last === undefined) return null;
  const before = { ...ruling, rulings };
  const [result] = await readStep(db, before, { from: sequence, to: sequence });
  if (!result || result.counts === counts) return null;

  const emptied = await lastEmptied(db, before, rows, last);
  const sinceReset = (it: PastResult): PastResult =>
    it.sequence > emptied ? it : { ...it, claims: it.claims.filter((claim) => !isLocal(claim)) };
  const after: Past = { ...ruling, rulings: new Map(rulings).set(gameId, counts) };
  let recounts = recountsFor(sinceReset(result), calendar);
  for await (const step of walk(db, after, { to: last })) {
    const results = step.map(sinceReset);
    recounts = recounts.map((it) => advance(it, results));
  }
  return { ...ruling, last, recounts, rulings, rows };
}

/** False if the result has gone. Fails with `Outdated` if it must be prepared again. */
export async function rule(trx: Database, prepared: PreparedRuling): Promise<boolean> {
  const { userId, guildId, gameId, counts } = prepared;
  await lockPlayers(trx, [userId]);
  // They may have deleted their data meanwhile.
  if ((await sequenceOf(trx, prepared)) === undefined) return false;
  const rows = await readRows(trx, prepared);
  const since = await readStep(trx, prepared, { from: prepared.last + 1 });
  const isCurrent = areSame(prepared.rulings, await readRulings(trx, prepared));
  if (!isCurrent || since.length === resultsInOneStep || wasReset(prepared, since, rows))
    throw new Outdated();

  const key = { user_id: userId, guild_id: guildId, game_id: gameId };
  const overruled = trx.deleteFrom("rulings").where((eb) => eb.and(key));
  if (!(await overruled.returning("counts").executeTakeFirst()))
    await enqueue(trx, trx.insertInto("rulings").values({ ...key, counts: bit(counts) }));
  await storeRecounts(
    trx,
    prepared,
    rows,
    prepared.recounts.map((it) => advance(it, since)),
  );
  await reconsider(trx, prepared);
  return true;
}

async function sequenceOf(db: Database, { userId, gameId }: Ruling): Promise<number | undefined> {
  const result = db
    .selectFrom("results")
    .select("sequence")
    .where((eb) => eb.and({ game_id: gameId, user_id: userId }));
  return (await result.where(isKept(userId)).executeTakeFirst())?.sequence;
}

/** Whether the rows on the server's own lists have changed in a way that the results since do not explain. */
function wasReset(
  prepared: PreparedRuling,
  since: readonly PastResult[],
  rows: readonly StandingRow[],
): boolean {
  if (rows.length === 0 && prepared.rows.length > 0) return true;
  return prepared.recounts.some(({ claim, period }) => {
    if (period !== allTime || !isLocal(claim)) return false;
    const isIt = (row: StandingRow): boolean => row.board === claim.board && row.period === allTime;
    const { best } = advance({ ...allTimeRecount(claim), best: prepared.rows.find(isIt) ?? null }, since);
    return best?.value !== rows.find(isIt)?.value;
  });
}
