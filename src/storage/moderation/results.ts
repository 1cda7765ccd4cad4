import { type Nullable, type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import { daysInWeek } from "../../games/days.ts";
import type { Database, Tables } from "../database.ts";
import { keysetBatches } from "../engine/keyset-batches.ts";
import { isEventResult } from "../events/index.ts";
import { unindexedScope } from "../leaderboards/lists.ts";
import { type ResultStatus, statusOn } from "../leaderboards/result-status.ts";
import type { List } from "../leaderboards/tables.ts";
import { notErasedIn } from "../privacy/erased.ts";

// The results that a server's moderators may look at: its members' games there, and those that its boards hold.

export interface ModeratedResult {
  readonly userId: string;
  readonly gameId: string;
  readonly game: string;
  readonly category: string;
  readonly finishedAt: number;
  readonly won: number;
  readonly durationMs: number | null;
  readonly score: number | null;
  /** `unranked` is on no board, so there is nothing to rule on. */
  readonly status: ResultStatus | "unranked";
}

type Query = SelectQueryBuilder<
  Omit<Tables, "rulings"> & { rulings: Nullable<Tables["rulings"]> },
  "members" | "results" | "rulings",
  ModeratedResult
>;

/** Whose results are read. */
export interface ModeratedScope {
  readonly guildId: string;
  /** The games and modes in which the rounds of events are played. */
  readonly eventRounds: readonly { readonly game: string; readonly mode: string }[];
}

function statusIn({ guildId, eventRounds }: ModeratedScope): RawBuilder<ModeratedResult["status"]> {
  // A place in an event, and a win in one of its rounds, are ranked there and on no leaderboard.
  const roundWins = eventRounds.map(
    ({ game, mode }) => sql`(game = ${game} and won = 1
      and exists (select 1 from games where games.id = results.game_id and games.mode = ${mode}))`,
  );
  const isInEvent = sql.join([isEventResult, ...roundWins], sql` or `);
  return sql`case when claims = '[]' and not (${isInEvent}) then 'unranked' else ${statusOn(guildId)} end`;
}

function resultsOn(db: Database, scope: ModeratedScope): Query {
  const { guildId } = scope;
  return db
    .selectFrom("members")
    .innerJoin("results", "results.user_id", "members.user_id")
    .leftJoin("rulings", (join) =>
      join
        .onRef("rulings.user_id", "=", "results.user_id")
        .onRef("rulings.guild_id", "=", "members.guild_id")
        .onRef("rulings.game_id", "=", "results.game_id"),
    )
    .select(["results.user_id as userId", "results.game_id as gameId", "game", "category", "won", "score"])
    .select(["finished_at as finishedAt", "duration_ms as durationMs", statusIn(scope).as("status")])
    .where("members.guild_id", "=", guildId)
    .where(sql<SqlBool>`(results.guild_id = ${guildId} or rulings.counts is not null
      or (held = 1 and streak_day is not null and claims <> '[]')
      or results.sequence in (select sequence from standings
        where standings.user_id = results.user_id and ${unindexedScope} = ${guildId}))`);
}

function resultsOf(db: Database, scope: ModeratedScope, userId: string): Query {
  return resultsOn(db, scope)
    .where("results.user_id", "=", userId)
    .where(notErasedIn("results.game_id", userId));
}

export async function readModeratedResult(
  db: Database,
  scope: ModeratedScope,
  userId: string,
  gameId: string,
): Promise<ModeratedResult | null> {
  return (
    (await resultsOf(db, scope, userId).where("results.game_id", "=", gameId).executeTakeFirst()) ?? null
  );
}

/** This week's league and the last one's. */
const dailiesListed = 2 * daysInWeek;
const resultsInOneStep = 1000;

/** A member's results that are or were on a board, the latest first. Other games cannot crowd out the league's dailies. */
export async function readLatestResults(
  db: Database,
  scope: ModeratedScope,
  userId: string,
  count: number,
): Promise<ModeratedResult[]> {
  const latest = resultsOf(db, scope, userId)
    .where(statusIn(scope), "<>", "unranked")
    .orderBy("finished_at", "desc");
  const theirs = db.selectFrom("results").where("user_id", "=", userId);
  const [dailies, others]: [ModeratedResult[], ModeratedResult[]] = [[], []];
  const newestFirst = { by: "finished_at", size: resultsInOneStep, isBackwards: true };
  for await (const batch of keysetBatches(theirs, newestFirst)) {
    const read = async (hasDay: "is not" | "is", wanted: number): Promise<ModeratedResult[]> =>
      wanted > 0 ? latest.where(batch).where("streak_day", hasDay, null).limit(wanted).execute() : [];
    dailies.push(...(await read("is not", dailiesListed - dailies.length)));
    others.push(...(await read("is", count - others.length)));
    if (dailies.length === dailiesListed && dailies.length + others.length >= count) break;
  }
  return [...dailies, ...others.slice(0, count - dailies.length)].sort(
    (one, other) => other.finishedAt - one.finishedAt,
  );
}

/** The game that put a player where they are on a list. Null where none did, as with puzzles. */
export async function gameBehindRow(
  db: Database,
  userId: string,
  { scope, board, period }: List,
  games: readonly string[],
): Promise<string | null> {
  const row = db
    .selectFrom("standings")
    .select("sequence")
    .where((eb) => eb.and({ user_id: userId, board, scope, period }));
  const result = db
    .selectFrom("results")
    .select("game_id")
    .where("user_id", "=", userId)
    // The index has the game before the sequence.
    .where("game", "in", games)
    .where("sequence", "=", row);
  return (await result.executeTakeFirst())?.game_id ?? null;
}

/** The struck and the held, the latest first. */
export async function readSetAside(
  db: Database,
  scope: ModeratedScope,
  most: number,
): Promise<ModeratedResult[]> {
  const latest = resultsOn(db, scope).orderBy("finished_at", "desc").limit(most);
  // Two queries, as each has an index of its own.
  const struck = await latest
    .where("rulings.guild_id", "=", scope.guildId)
    .where("rulings.counts", "=", 0)
    .execute();
  const held = await latest.where(sql<SqlBool>`held = 1`).where(statusIn(scope), "=", "held").execute();
  return [...struck, ...held].sort((one, other) => other.finishedAt - one.finishedAt).slice(0, most);
}
