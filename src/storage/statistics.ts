import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import type { Database, Tables } from "./database.ts";
import { isKept } from "./erased.ts";
import { nicknameUse, shownNickname } from "./nicknames.ts";
import { stretches } from "./steps.ts";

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
  readonly gameId: string;
  readonly durationMs: number;
  readonly score: number | null;
  readonly finishedAt: number;
}

type Numbered<Row> = Row & { readonly sequence: number };

const resultsInOneStep = 1000;

/** One for each kind of game that was played, the latest first. */
export async function readTallies(db: Database, subject: Subject): Promise<Tally[]> {
  const theirs = db.selectFrom("results").where("user_id", "=", subject.userId);
  const tallies = new Map<string, Numbered<Tally>>();
  for await (const stretch of stretches(theirs, { by: "finished_at", size: resultsInOneStep })) {
    const some = await shown(theirs.where(stretch), subject)
      .select((eb) => [
        "game",
        "category",
        eb.fn.countAll<number>().as("games"),
        eb.fn.sum<number>("won").as("wins"),
        eb.fn.sum<number>(eb("won", "*", eb.ref("assisted"))).as("assistedWins"),
        eb.fn.max<number>("sequence").as("sequence"),
      ])
      .groupBy(["game", "category"])
      .execute();
    for (const tally of some) {
      const key = `${tally.game}/${tally.category}`;
      const { games = 0, wins = 0, assistedWins = 0, sequence = tally.sequence } = tallies.get(key) ?? {};
      tallies.set(key, {
        ...tally,
        games: games + tally.games,
        wins: wins + tally.wins,
        assistedWins: assistedWins + tally.assistedWins,
        sequence: Math.max(sequence, tally.sequence),
      });
    }
  }
  return [...tallies.values()].sort(latestFirst).map(({ sequence: _, ...tally }) => tally);
}

export async function fastestWins(
  db: Database,
  subject: Subject,
  kind: Kind,
  count: number,
): Promise<TimedWin[]> {
  const wins: Numbered<TimedWin>[] = [];
  for await (const some of unaidedWins(db, subject, kind)) {
    wins.push(
      ...(await some
        .orderBy("duration_ms")
        .orderBy("sequence")
        .limit(count - wins.length)
        .execute()),
    );
    if (wins.length === count) break;
  }
  return wins.map(({ sequence: _, ...win }) => win);
}

/** Oldest first. */
export async function latestWins(
  db: Database,
  subject: Subject,
  kind: Kind,
  count: number,
): Promise<TimedWin[]> {
  // The sum keeps it off the index by sequence, where each stretch could walk all their results.
  const sequence = sql<number>`sequence + 0`;
  let wins: Numbered<TimedWin>[] = [];
  for await (const some of unaidedWins(db, subject, kind)) {
    const later = some.where(sequence, ">", wins[count - 1]?.sequence ?? Number.MIN_SAFE_INTEGER);
    wins = [...wins, ...(await later.orderBy(sequence, "desc").limit(count).execute())]
      .sort(latestFirst)
      .slice(0, count);
  }
  return wins.reverse().map(({ sequence: _, ...win }) => win);
}

/**
 * A player's best unaided time or score, which an index has at its end. While their old results are being
 * erased, it is looked for in the few games that they have played since.
 */
export function personalBest(
  userId: string,
  { game, category }: Kind,
  of: "time" | "score",
): RawBuilder<number | null> {
  const [best, column] = of === "time" ? [sql`min`, sql`duration_ms`] : [sql`max`, sql`score`];
  const wins = sql`results where results.user_id = ${userId} and game = ${game} and category = ${category}
    and won = 1 and assisted = 0`;
  const ofGame = sql`select case when game = ${game} and category = ${category} and won = 1 and assisted = 0
    then ${column} end from results where results.game_id = spared.game_id and results.user_id = spared.user_id`;
  return sql`case when exists (select 1 from erasures where user_id = ${userId})
    then (select ${best}((${ofGame})) from spared where user_id = ${userId})
    else (select ${best}(${column}) from ${wins}) end`;
}

/** The nickname as the server shows it, else the name that they last played under on this server, else anywhere. */
export async function readShownName(
  db: Database,
  userId: string,
  guildId: string | null,
): Promise<string | null> {
  const row = await db
    .selectFrom("players")
    .leftJoin("members", (join) => join.onRef("user_id", "=", "id").on("guild_id", "=", guildId))
    .select((eb) => eb.fn.coalesce("members.name", "players.name").as("name"))
    .select(["nickname", nicknameUse(guildId)])
    .where("id", "=", userId)
    .executeTakeFirst();
  return row ? (shownNickname({ ...row, userId }) ?? row.name) : null;
}

type Results<Row = object> = SelectQueryBuilder<Tables, "results", Row>;

function latestFirst(one: Numbered<object>, other: Numbered<object>): number {
  return other.sequence - one.sequence;
}

function shown(results: Results, { userId, guildId }: Subject): Results {
  const kept = results.where(isKept(userId));
  return guildId === null ? kept : kept.where("guild_id", "=", guildId);
}

/** A query for each stretch of them, the fastest first. */
async function* unaidedWins(
  db: Database,
  subject: Subject,
  { game, category }: Kind,
): AsyncGenerator<Results<Numbered<TimedWin>>> {
  const wins = db
    .selectFrom("results")
    .where((eb) => eb.and({ user_id: subject.userId, game, category, won: 1, assisted: 0 }));
  for await (const stretch of stretches(wins, { by: "duration_ms", size: resultsInOneStep })) {
    yield shown(wins.where(stretch), subject)
      .select([
        "game_id as gameId",
        "duration_ms as durationMs",
        "score",
        "finished_at as finishedAt",
        "sequence",
      ])
      .$narrowType<{ durationMs: number }>();
  }
}
