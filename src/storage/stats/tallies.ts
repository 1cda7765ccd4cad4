import { type SqlBool, sql } from "kysely";
import { yieldToEventLoop } from "../../common/yield.ts";
import type { Database } from "../database.ts";
import { asBit } from "../engine/bit.ts";
import { keysetBatches } from "../engine/keyset-batches.ts";
import { isPostgres } from "../engine/postgres.ts";
import { whereCounted } from "../leaderboards/result-status.ts";
import {
  type Kind,
  type Results,
  resultsInOneStep,
  type Subject,
  shown,
  statusFor,
  unindexedPlayer,
} from "./subject.ts";

export interface Tally extends Kind {
  readonly games: number;
  /** Includes the assisted and the uncounted wins. */
  readonly wins: number;
  readonly assistedWins: number;
  /** Wins that are held or struck. */
  readonly uncountedWins: number;
}

type Counts = Record<Exclude<keyof Tally, keyof Kind> | "sequence", number>;

/** The order of the index `results_by_outcome`. */
const outcome = ["game", "category", "won", "assisted"] as const;
const indexed = [...outcome, "sequence"] as const;
/** Counting in the index alone is many times as quick as looking each result up. */
const indexEntriesInOneStep = 20_000;

/** One for each kind of game that was played, the latest first. */
export async function readTallies(db: Database, subject: Subject): Promise<Tally[]> {
  const { userId, guildId } = subject;
  const erasure = db.selectFrom("erasures").select("user_id").where("user_id", "=", userId);
  const areAllShown = guildId === null && !(await erasure.executeTakeFirst());
  const theirs = db.selectFrom("results").where("user_id", "=", userId);
  // A query to PostgreSQL does not block the event loop, and one count there is quicker than finding the batches.
  const inIndex: Iterable<Results> | AsyncIterable<Results> = isPostgres(db)
    ? [theirs]
    : indexBatches(theirs);
  const tallies = new Map<string, Kind & Counts>();
  for await (const batch of areAllShown ? inIndex : shownBatches(theirs, subject)) {
    const groups = await batch
      .select(outcome)
      .select((eb) => [eb.fn.countAll<number>().as("count"), eb.fn.max<number>("sequence").as("sequence")])
      .groupBy(outcome)
      .execute();
    for (const { game, category, won, assisted, count, sequence } of groups) {
      const none = { game, category, games: 0, wins: 0, assistedWins: 0, uncountedWins: 0, sequence };
      const tally = tallies.get(`${game}/${category}`) ?? none;
      tally.games += count;
      tally.wins += won * count;
      tally.assistedWins += won * assisted * count;
      tally.sequence = Math.max(tally.sequence, sequence);
      tallies.set(`${game}/${category}`, tally);
    }
  }
  for (const { game, category, held, uncounted } of await countDisputedWins(db, subject)) {
    const tally = tallies.get(`${game}/${category}`);
    if (!tally) continue;
    // A held win is stored as assisted.
    tally.assistedWins -= held;
    tally.uncountedWins = uncounted;
  }
  const latestFirst = [...tallies.values()].sort((one, other) => other.sequence - one.sequence);
  return latestFirst.map(({ sequence: _, ...tally }) => tally);
}

/** Whether the tallies leave out none of the player's results, as when they play on one server only. */
export async function areAllTallied(
  db: Database,
  userId: string,
  tallies: readonly Tally[],
): Promise<boolean> {
  const theirs = db.selectFrom("results").where("user_id", "=", userId);
  const counting = theirs.select((eb) => eb.fn.countAll<number>().as("count"));
  let count = 0;
  for await (const batch of keysetBatches(theirs, { by: "finished_at", size: indexEntriesInOneStep }))
    count += (await counting.where(batch).executeTakeFirstOrThrow()).count;
  return count === tallies.reduce((sum, { games }) => sum + games, 0);
}

async function* shownBatches(theirs: Results, subject: Subject): AsyncGenerator<Results> {
  for await (const batch of keysetBatches(theirs, { by: "finished_at", size: resultsInOneStep }))
    yield shown(theirs.where(batch), subject);
}

/** As `keysetBatches`, by all the columns of the index. */
async function* indexBatches(theirs: Results): AsyncGenerator<Results> {
  const columns = sql.join(indexed.map((column) => sql.ref(column)));
  for (let rest = theirs; ; await yieldToEventLoop()) {
    const inOrder = rest.select(indexed).orderBy(columns);
    const last = await inOrder
      .limit(1)
      .offset(indexEntriesInOneStep - 1)
      .executeTakeFirst();
    if (!last) return yield rest;
    const values = sql.join(indexed.map((column) => last[column]));
    yield rest.where(sql<SqlBool>`(${columns}) <= (${values})`);
    rest = theirs.where(sql<SqlBool>`(${columns}) > (${values})`);
  }
}

/** Only a win that is held or ruled on can fail to count, and there are few of those. */
function countDisputedWins(
  db: Database,
  subject: Subject,
): Promise<(Kind & Record<"held" | "uncounted", number>)[]> {
  const { userId, shownIn } = subject;
  const isDisputed = sql<SqlBool>`${unindexedPlayer} = ${userId} and game_id in (
    select game_id from results where user_id = ${userId} and held = 1
    union select game_id from rulings where user_id = ${userId} and guild_id = ${shownIn})`;
  return shown(db.selectFrom("results").where(isDisputed), subject)
    .where("won", "=", 1)
    .select(["game", "category", sql<number>`sum(held * assisted)`.as("held")])
    .select(sql<number>`sum(${asBit(sql`not ${whereCounted(statusFor(subject))}`)})`.as("uncounted"))
    .groupBy(["game", "category"])
    .execute();
}
