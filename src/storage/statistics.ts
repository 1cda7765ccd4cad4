import type { SelectQueryBuilder } from "kysely";
import type { Database, Tables } from "./database.ts";

/** Whose results to read: those on one server, or with null all of them. */
export interface Subject {
  readonly userId: string;
  readonly guildId: string | null;
}

interface Kind {
  readonly game: string;
  readonly category: string;
}

export interface Tally extends Kind {
  readonly games: number;
  /** Assisted wins included. */
  readonly wins: number;
  readonly assistedWins: number;
}

export interface TimedWin {
  readonly durationMs: number;
  readonly score: number | null;
  readonly finishedAt: number;
}

/** One for each kind of game that was played, the latest first. */
export function readTallies(db: Database, subject: Subject): Promise<Tally[]> {
  return resultsOf(db, subject)
    .select((eb) => [
      "game",
      "category",
      eb.fn.countAll<number>().as("games"),
      eb.fn.sum<number>("won").as("wins"),
      eb.fn.sum<number>(eb("won", "*", eb.ref("assisted"))).as("assistedWins"),
    ])
    .groupBy(["game", "category"])
    .orderBy((eb) => eb.fn.max("sequence"), "desc")
    .execute();
}

export function fastestWins(db: Database, subject: Subject, kind: Kind, count: number): Promise<TimedWin[]> {
  return unaidedWins(db, subject, kind).orderBy("duration_ms").orderBy("sequence").limit(count).execute();
}

/** Oldest first. */
export async function latestWins(
  db: Database,
  subject: Subject,
  kind: Kind,
  count: number,
): Promise<TimedWin[]> {
  return (await unaidedWins(db, subject, kind).orderBy("sequence", "desc").limit(count).execute()).reverse();
}

/** The nickname, else the name that they last played under on this server, else anywhere. */
export async function readShownName(
  db: Database,
  userId: string,
  guildId: string | null,
): Promise<string | null> {
  const row = await db
    .selectFrom("players")
    .leftJoin("members", (join) => join.onRef("user_id", "=", "id").on("guild_id", "=", guildId))
    .select((eb) => eb.fn.coalesce("nickname", "members.name", "players.name").as("name"))
    .where("id", "=", userId)
    .executeTakeFirst();
  return row?.name ?? null;
}

function resultsOf(
  db: Database,
  { userId, guildId }: Subject,
): SelectQueryBuilder<Tables, "results", object> {
  const all = db.selectFrom("results").where("user_id", "=", userId);
  return guildId === null ? all : all.where("guild_id", "=", guildId);
}

function unaidedWins(
  db: Database,
  subject: Subject,
  { game, category }: Kind,
): SelectQueryBuilder<Tables, "results", TimedWin> {
  return resultsOf(db, subject)
    .select(["duration_ms as durationMs", "score", "finished_at as finishedAt"])
    .where((eb) => eb.and({ game, category, won: 1, assisted: 0 }))
    .where("duration_ms", "is not", null)
    .$narrowType<{ durationMs: number }>();
}
