import { type Nullable, type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import { daysInWeek } from "../games/days.ts";
import type { Database, Tables } from "./database.ts";
import { isKeptIn } from "./erased.ts";
import { unindexedScope } from "./leaderboards/lists.ts";
import type { Member } from "./leaderboards/past-results.ts";
import type { List } from "./result-tables.ts";
import { stretches } from "./steps.ts";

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
  /** `restored` was held. `unranked` is on no board, so there is nothing to rule on. */
  readonly status: "counts" | "struck" | "held" | "restored" | "unranked";
}

type Query = SelectQueryBuilder<
  Omit<Tables, "rulings"> & { rulings: Nullable<Tables["rulings"]> },
  "members" | "results" | "rulings",
  ModeratedResult
>;

const status = sql<ModeratedResult["status"]>`case when rulings.counts = 0 then 'struck'
  when rulings.counts = 1 then 'restored'
  when claims = '[]' or (claims is null and (won = 0 or assisted = 1) and rating_after is null) then 'unranked'
  when held = 1 then 'held' else 'counts' end`;

function resultsOn(db: Database, guildId: string): Query {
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
    .select(["finished_at as finishedAt", "duration_ms as durationMs", status.as("status")])
    .where("members.guild_id", "=", guildId)
    .where(sql<SqlBool>`(results.guild_id = ${guildId} or rulings.counts is not null
      or (held = 1 and claims like '%/daily/%')
      or results.sequence in (select sequence from standings
        where standings.user_id = results.user_id and ${unindexedScope} = ${guildId}))`);
}

function resultsOf(db: Database, { userId, guildId }: Member): Query {
  return resultsOn(db, guildId)
    .where("results.user_id", "=", userId)
    .where(isKeptIn("results.game_id", userId));
}

export async function readModeratedResult(
  db: Database,
  member: Member,
  gameId: string,
): Promise<ModeratedResult | null> {
  return (await resultsOf(db, member).where("results.game_id", "=", gameId).executeTakeFirst()) ?? null;
}

/** This week's league and the last one's. */
const dailiesListed = 2 * daysInWeek;
const resultsInOneStep = 1000;

/** Those that are or were on a board, the latest first. Other games cannot crowd out the league's dailies. */
export async function readLatestResults(
  db: Database,
  member: Member,
  count: number,
): Promise<ModeratedResult[]> {
  const latest = resultsOf(db, member).where(status, "<>", "unranked").orderBy("finished_at", "desc");
  const theirs = db.selectFrom("results").where("user_id", "=", member.userId);
  const [dailies, others]: [ModeratedResult[], ModeratedResult[]] = [[], []];
  for await (const stretch of stretches(theirs, {
    by: "finished_at",
    size: resultsInOneStep,
    isBackwards: true,
  })) {
    const some = latest.where(stretch);
    if (dailies.length < dailiesListed)
      dailies.push(
        ...(await some
          .where("category", "=", "daily")
          .limit(dailiesListed - dailies.length)
          .execute()),
      );
    if (others.length < count)
      others.push(
        ...(await some
          .where("category", "<>", "daily")
          .limit(count - others.length)
          .execute()),
      );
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
export async function readSetAside(db: Database, guildId: string, most: number): Promise<ModeratedResult[]> {
  const latest = resultsOn(db, guildId).orderBy("finished_at", "desc").limit(most);
  // Two queries, as each has an index of its own.
  const struck = await latest
    .where("rulings.guild_id", "=", guildId)
    .where("rulings.counts", "=", 0)
    .execute();
  const held = await latest.where(sql<SqlBool>`held = 1`).where(status, "=", "held").execute();
  return [...struck, ...held].sort((one, other) => other.finishedAt - one.finishedAt).slice(0, most);
}
