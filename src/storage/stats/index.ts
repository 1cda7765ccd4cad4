import { type RawBuilder, sql } from "kysely";
import type { Calendar } from "../../games/calendar.ts";
import type { Database } from "../database.ts";
import { keysetBatches } from "../engine/keyset-batches.ts";
import { batchQueries } from "../engine/round-trips.ts";
import { readRatings } from "../leaderboards/ratings.ts";
import { isCounted, streakColumns, streakEffectOf, whereCounted } from "../leaderboards/result-status.ts";
import { asOf, nextRuns, type Run, readStreaks, type Streak } from "../leaderboards/streaks.ts";
import { ratingOn, struckMatchesOf } from "../leaderboards/struck-ratings.ts";
import { nicknameUse, shownNickname } from "../moderation/nicknames.ts";
import {
  type Kind,
  type Results,
  resultsInOneStep,
  type Subject,
  shown,
  statusFor,
  unindexedPlayer,
} from "./subject.ts";
import { areAllTallied, type Tally } from "./tallies.ts";

export interface TimedWin {
  readonly gameId: string;
  readonly durationMs: number;
  readonly score: number | null;
  readonly finishedAt: number;
}

type Numbered<Row> = Row & { readonly sequence: number };

export async function fastestWins(
  db: Database,
  subject: Subject,
  kind: Kind,
  count: number,
): Promise<TimedWin[]> {
  return (await firstWins(db, subject, kind, count, "duration_ms"))
    .sort((one, other) => one.durationMs - other.durationMs || one.sequence - other.sequence)
    .slice(0, count)
    .map(({ sequence: _, ...win }) => win);
}

/** Oldest first. */
export async function latestWins(
  db: Database,
  subject: Subject,
  kind: Kind,
  count: number,
): Promise<TimedWin[]> {
  const wins = await firstWins(db, subject, kind, count, "sequence");
  return wins
    .sort(latestFirst)
    .slice(0, count)
    .reverse()
    .map(({ sequence: _, ...win }) => win);
}

/** Every streak of the subject's, by name. `tallies` are all of theirs. */
export async function readCountedStreaks(
  db: Database,
  subject: Subject,
  tallies: readonly Tally[],
  today: number,
  calendar: Calendar,
): Promise<Map<string, Streak>> {
  const { userId, guildId } = subject;
  // To the player themselves, a ruling makes a difference only to a win that was held.
  const ruled = ruledResults(db, subject).$if(subject.isOwn, (results) => results.where("held", "=", 1));
  const isRuledOn = await ruled.select("game_id").limit(1).executeTakeFirst();
  // The stored streaks are of all their games, as they counted when they were played.
  if (!isRuledOn) {
    // Read first, so that a game which ends elsewhere meanwhile is noticed.
    const stored = await readStreaks(db, userId, today, calendar);
    if (guildId === null || (await areAllTallied(db, userId, tallies))) return stored;
  }
  const runs = new Map<string, readonly Run[]>();
  for (const game of new Set(tallies.map(({ game }) => game))) {
    const theirs = db.selectFrom("results").where((eb) => eb.and({ user_id: userId, game }));
    for await (const batch of keysetBatches(theirs, { by: "sequence", size: resultsInOneStep })) {
      const some = shown(theirs.where(batch), subject).select(streakColumns);
      for (const row of await some.select(statusFor(subject).as("status")).orderBy("sequence").execute()) {
        const effect = streakEffectOf(row, isCounted(row.status));
        if (effect) runs.set(effect.name, nextRuns(runs.get(effect.name) ?? [], effect, calendar).runs);
      }
    }
  }
  return new Map([...runs].map(([name, ofStreak]) => [name, asOf(ofStreak, today, calendar)]));
}

/** A player's ratings by ladder. Others see them as the server's board has them. */
export async function readCountedRatings(
  db: Database,
  { userId, shownIn, isOwn }: Subject,
): Promise<Map<string, number>> {
  const ratings = await readRatings(db, userId);
  if (isOwn || shownIn === null) return ratings;
  const [struck] = await batchQueries(db, [struckMatchesOf(db, [userId])]);
  return new Map([...ratings].map(([ladder, rating]) => [ladder, ratingOn(struck, shownIn, ladder, rating)]));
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

function latestFirst(one: Numbered<object>, other: Numbered<object>): number {
  return other.sequence - one.sequence;
}

/** Those among some wins that count and have a time. */
function timedWins(wins: Results, subject: Subject): Results<Numbered<TimedWin>> {
  return shown(wins, subject)
    .where(whereCounted(statusFor(subject)))
    .where("duration_ms", "is not", null)
    .select(["game_id as gameId", "duration_ms as durationMs", "finished_at as finishedAt"])
    .select(["score", "sequence"])
    .$narrowType<{ durationMs: number }>();
}

function ruledResults(db: Database, { userId, shownIn }: Subject): Results {
  const rulings = db.selectFrom("rulings").where("user_id", "=", userId).where("guild_id", "=", shownIn);
  return db
    .selectFrom("results")
    .where("game_id", "in", rulings.select("game_id"))
    .where(unindexedPlayer, "=", userId);
}

/** A held win is stored as assisted, so it is not among the unaided. There are few. */
function restoredWins(
  db: Database,
  subject: Subject,
  { game, category }: Kind,
): Promise<Numbered<TimedWin>[]> {
  const held = ruledResults(db, subject).where((eb) => eb.and({ game, category, won: 1, held: 1 }));
  return timedWins(held, subject).execute();
}

/** The `count` fastest or latest of the player's unaided wins, and all those that a moderator has restored. */
async function firstWins(
  db: Database,
  subject: Subject,
  kind: Kind,
  count: number,
  by: "duration_ms" | "sequence",
): Promise<Numbered<TimedWin>[]> {
  const { game, category } = kind;
  const unaided = db
    .selectFrom("results")
    .where((eb) => eb.and({ user_id: subject.userId, game, category, won: 1, assisted: 0 }));
  const isBackwards = by === "sequence";
  const wins: Numbered<TimedWin>[] = [];
  for await (const batch of keysetBatches(unaided, { by, size: resultsInOneStep, isBackwards })) {
    const some = timedWins(unaided.where(batch), subject);
    const inOrder = isBackwards ? some.orderBy(by, "desc") : some.orderBy(by).orderBy("sequence");
    wins.push(...(await inOrder.limit(count - wins.length).execute()));
    if (wins.length === count) break;
  }
  return [...wins, ...(await restoredWins(db, subject, kind))];
}
