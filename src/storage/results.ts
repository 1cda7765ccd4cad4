import { type FinalResult, qualifies } from "../games/achievements.ts";
import type { Calendar } from "../games/calendar.ts";
import type { SeatResult } from "../games/contract.ts";
import { isMarks } from "../games/marks.ts";
import { earnedBy, earnedIn, grant, meritsOf } from "./achievements.ts";
import { bit } from "./bit.ts";
import type { Database } from "./database.ts";
import { packClaims } from "./leaderboards/claims.ts";
import { type Claim, type Entrant, place } from "./leaderboards/placing.ts";
import { lockPlayers } from "./locks.ts";
import { type RatingChange, rateMatch } from "./ratings.ts";
import { drawResultNumbers } from "./result-numbers.ts";
import type { ResultRow } from "./result-tables.ts";
import { enqueue, prefetch, together } from "./round-trips.ts";
import { personalBest } from "./statistics.ts";
import { advanceStreak, type Streak, type StreakChange } from "./streaks.ts";

export interface PlayerResult extends FinalResult {
  readonly userId: string;
  /** Their display name where the game was played. */
  readonly name: string;
}

interface FinishedGame {
  readonly gameId: string;
  readonly game: string;
  readonly guildId: string | null;
  readonly finishedAt: number;
  readonly calendar: Calendar;
  readonly results: readonly PlayerResult[];
}

/** What a result meant for its player at the moment when it was recorded. */
export interface RecordedResult {
  readonly userId: string;
  readonly won: boolean;
  readonly finishedAt: number;
  readonly streak: Streak | null;
  /** New personal bests in the result's category, and whether it took first place on a board of its server. */
  readonly records: Readonly<Record<"time" | "score" | "streak" | "server", boolean>>;
  readonly rating: RatingChange | null;
  /** The names of those that it was the first to earn. */
  readonly achievements: readonly string[];
}

/** A result whose meaning for its own player is known, and for the lists not yet. */
interface Weighed extends Omit<Entrant, "sequence"> {
  readonly row: Omit<ResultRow, "sequence" | "server_record">;
}

/** Call it once for a game, in the transaction of its final move. */
export async function recordResults(trx: Database, finished: FinishedGame): Promise<void> {
  const { results, guildId, finishedAt, calendar } = finished;
  if (results.length === 0) return;
  const userIds = results.map(({ userId }) => userId);
  await lockPlayers(trx, userIds);
  const numbers = await drawResultNumbers(trx, results.length);
  const ratings = await rateMatch(trx, results, calendar, finishedAt);
  const weighed: Weighed[] = [];
  for (const result of results) weighed.push(await weigh(trx, finished, result, ratings.get(result.userId)));
  const sequences = await numbers();
  const entrants = weighed.map((entrant, index) => ({ ...entrant, sequence: Number(sequences[index]) }));
  const leaders = await place(trx, { guildId, day: calendar.dayOf(finishedAt) }, entrants);
  const rows = entrants.map(({ row, sequence }) => ({
    ...row,
    sequence,
    server_record: bit(row.won === 1 && leaders.has(row.user_id)),
  }));
  await enqueue(trx, trx.insertInto("results").values(rows));
  const earned = rows.flatMap((row, index) =>
    (results[index]?.achievements ?? [])
      .filter((it) => qualifies(it, meritsOf(row)))
      .map(({ name }) => earnedBy(row, name)),
  );
  await grant(trx, earned);
}

export async function readResults(db: Database, gameId: string): Promise<RecordedResult[]> {
  const [rows, earned] = await together(db, [
    db.selectFrom("results").selectAll().where("game_id", "=", gameId).orderBy("sequence"),
    earnedIn(db, gameId),
  ]);
  return rows.map((row) => ({
    userId: row.user_id,
    won: row.won === 1,
    finishedAt: row.finished_at,
    streak:
      row.streak === null || row.best_streak === null ? null : { current: row.streak, best: row.best_streak },
    records: {
      time: row.time_record === 1,
      score: row.score_record === 1,
      streak: row.streak_record === 1,
      server: row.server_record === 1,
    },
    rating: ratingOf(row),
    achievements: earned.filter(({ user_id }) => user_id === row.user_id).map(({ name }) => name),
  }));
}

function ratingOf({
  pair_limited,
  rating_before: before,
  rating_after: after,
}: ResultRow): RatingChange | null {
  if (pair_limited) return "pair-limit";
  return before === null || after === null ? null : { before, after };
}

/** Advances its streak, too. It asks the database nothing about a result in a team or a race. */
async function weigh(
  trx: Database,
  { gameId, game, guildId, finishedAt, calendar }: FinishedGame,
  result: PlayerResult,
  rating: RatingChange | undefined,
): Promise<Weighed> {
  const { userId, name, won, assisted } = result;
  const pendingRecords = await personalRecords(trx, game, result);
  const effect = result.streak && { ...result.streak, grows: result.streak.grows && !assisted };
  const streak = effect && (await advanceStreak(trx, userId, effect, calendar));
  const rated = rating === "pair-limit" ? undefined : rating;
  const claims = claimsOf(result, streak, rated?.after);
  const records = await pendingRecords();
  const row: Weighed["row"] = {
    game_id: gameId,
    user_id: userId,
    game,
    category: result.category,
    guild_id: guildId,
    finished_at: finishedAt,
    won: bit(won),
    assisted: bit(assisted),
    held: bit(result.held ?? false),
    claims: packClaims(result, { streak: streak?.current ?? null, rating_after: rated?.after ?? null }),
    duration_ms: result.durationMs,
    score: result.score,
    streak: streak?.current ?? null,
    best_streak: streak?.best ?? null,
    time_record: bit(records.time),
    score_record: bit(records.score),
    streak_record: bit(streak?.isRecord ?? false),
    rating_before: rated?.before ?? null,
    rating_after: rated?.after ?? null,
    pair_limited: bit(rating === "pair-limit"),
  };
  return { userId, name, claims, row };
}

function claimsOf(result: SeatResult, streak: StreakChange | null, rating: number | undefined): Claim[] {
  // A held win leaves its mark, which shows only where a moderator restores it.
  const claims: Claim[] = result.standings
    .filter(({ board }) => !result.assisted || isMarks(board))
    .map((own) => ({ ...own, roams: false }));
  const roaming = { roams: true, periodic: false };
  // Also short of a record, as a server that has struck a win holds a lower one.
  if (result.streak?.ranked && result.streak.grows && !result.assisted && streak?.current) {
    claims.push({ ...roaming, board: result.streak.name, keep: "highest", value: streak.current });
  }
  if (result.ladder !== null && rating !== undefined) {
    claims.push({ ...roaming, board: result.ladder, keep: "latest", value: rating });
  }
  return claims;
}

/** As with `prefetch`, the answer comes with the next query. */
async function personalRecords(
  trx: Database,
  game: string,
  { userId, category, won, assisted, durationMs, score }: PlayerResult,
): Promise<() => Promise<{ time: boolean; score: boolean }>> {
  if (!won || assisted || (durationMs === null && score === null))
    return async () => ({ time: false, score: false });
  const bests = trx.selectNoFrom([
    personalBest(userId, { game, category }, "time").as("time"),
    personalBest(userId, { game, category }, "score").as("score"),
  ]);
  const stored = await prefetch(trx, bests);
  return async () => {
    const [best] = await stored();
    return {
      time: durationMs !== null && durationMs < (best?.time ?? Number.POSITIVE_INFINITY),
      score: score !== null && score > (best?.score ?? Number.NEGATIVE_INFINITY),
    };
  };
}
