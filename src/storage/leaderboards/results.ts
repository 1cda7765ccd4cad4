import { isGuest } from "../../common/guests.ts";
import { type FinalResult, qualifies } from "../../games/achievements.ts";
import type { Calendar } from "../../games/calendar.ts";
import { dayOfBoard } from "../../games/days.ts";
import { isMarkerBoard } from "../../games/marker-boards.ts";
import { earnedBy, earnedIn, grant, summaryOf } from "../achievements/index.ts";
import type { Database } from "../database.ts";
import { bit } from "../engine/bit.ts";
import { lockPlayers } from "../engine/locks.ts";
import { batchQueries, enqueue, prefetch } from "../engine/round-trips.ts";
import { noticeRecord } from "../posts/records.ts";
import { personalBest } from "../stats/index.ts";
import { claimsOf, packClaims } from "./claims.ts";
import { type Entrant, place } from "./placing.ts";
import { type RatingChange, rateMatch } from "./ratings.ts";
import { drawResultNumbers } from "./result-numbers.ts";
import { isCounted, type ResultStatus, statusOn, streakEffectOf } from "./result-status.ts";
import { advanceServerStreak, saveServerStreak, serverStreaksOf } from "./server-streaks.ts";
import { advanceStreak, type Streak } from "./streaks.ts";
import type { ResultRow, ServerStreakRow } from "./tables.ts";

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
  /** On the server where it is being shown. */
  readonly status: ResultStatus;
  readonly finishedAt: number;
  readonly streak: Streak | null;
  /** New personal bests in the result's category, and whether it took first place on a board of its
   * server. A result that does not count has none. */
  readonly records: Readonly<Record<"time" | "score" | "streak" | "server", boolean>>;
  readonly rating: RatingChange | null;
  /** The names of those that it was the first to earn. */
  readonly achievements: readonly string[];
}

/** A result with its player's records, streak and rating worked out, before it is placed on the lists. */
interface PreparedResult extends Omit<Entrant, "sequence"> {
  readonly row: Omit<ResultRow, "sequence" | "server_record">;
}

/** Call it once for a game, in the transaction of its final move. */
export async function recordResults(trx: Database, finished: FinishedGame): Promise<void> {
  const { results, guildId, finishedAt, calendar } = finished;
  if (results.length === 0) return;
  const userIds = results.map(({ userId }) => userId);
  await lockPlayers(trx, userIds);
  const numbers = await drawResultNumbers(trx, results.length);
  const hasStreaks = results.some(({ streak }) => streak !== null);
  const serverStreaks = hasStreaks ? await prefetch(trx, serverStreaksOf(trx, userIds)) : async () => [];
  const members = results.filter(({ userId }) => !isGuest(userId));
  const ratings = await rateMatch(trx, members, calendar, finishedAt);
  const prepared: PreparedResult[] = [];
  for (const result of results)
    prepared.push(await prepare(trx, finished, result, ratings.get(result.userId)));
  const sequences = await numbers();
  const ruledStreaks = await serverStreaks();
  const entrants = prepared.map((entrant, index) =>
    withServerStreaks({ ...entrant, sequence: Number(sequences[index]) }, ruledStreaks, calendar),
  );
  const ranked = entrants.filter(({ userId }) => !isGuest(userId));
  const leads =
    ranked.length > 0 ? await place(trx, { guildId, day: calendar.dayOf(finishedAt) }, ranked) : [];
  // The day's fastest is left to the daily post, and a streak or a count would be a record at every win.
  const time = leads.find(({ claim }) => claim.keep === "lowest" && dayOfBoard(claim.board) === null);
  if (time && guildId !== null)
    await noticeRecord(trx, { ...finished, guildId, board: time.claim.board }, finishedAt);
  for (const row of entrants.flatMap((it) => it.advanced)) await saveServerStreak(trx, row);
  const rows = entrants.map(({ row, sequence }) => ({
    ...row,
    sequence,
    server_record: bit(row.won === 1 && leads.some(({ userId }) => userId === row.user_id)),
  }));
  await enqueue(trx, trx.insertInto("results").values(rows));
  const earned = rows.flatMap((row, index) =>
    (results[index]?.achievements ?? [])
      .filter((it) => qualifies(it, summaryOf(row)) && !isGuest(row.user_id))
      .map(({ name }) => earnedBy(row, name)),
  );
  await grant(trx, earned);
}

/** Advances the streak as each server that has ruled on it counts it, and has the result claim that length there. */
function withServerStreaks(
  entrant: PreparedResult & Entrant,
  stored: readonly ServerStreakRow[],
  calendar: Calendar,
): PreparedResult & Entrant & { readonly advanced: readonly ServerStreakRow[] } {
  const effect = streakEffectOf(entrant.row, entrant.row.held === 0);
  if (!effect) return { ...entrant, advanced: [] };
  const steps = stored
    .filter(({ user_id, name }) => user_id === entrant.userId && name === effect.name)
    .map((row) => advanceServerStreak(row, effect, entrant.sequence, calendar));
  const streakOn = new Map(steps.map(({ row, current }) => [row.guild_id, current]));
  return { ...entrant, streakOn, advanced: steps.map(({ row }) => row) };
}

/** `shownIn` is the server whose rulings apply. */
export async function readResults(
  db: Database,
  gameId: string,
  shownIn: string | null = null,
): Promise<RecordedResult[]> {
  const [rows, earned] = await batchQueries(db, [
    db
      .selectFrom("results")
      .selectAll()
      .select(statusOn(shownIn).as("status"))
      .where("game_id", "=", gameId)
      .orderBy("sequence"),
    earnedIn(db, gameId),
  ]);
  return rows.map(({ status, streak: current, best_streak: best, ...row }) => {
    const counts = isCounted(status);
    const isRuledOn = status === "struck" || status === "restored";
    return {
      userId: row.user_id,
      won: row.won === 1,
      status,
      finishedAt: row.finished_at,
      // The stored streak does not hold where a moderator has since ruled on the result.
      streak: current === null || best === null || isRuledOn ? null : { current, best },
      records: {
        time: counts && row.time_record === 1,
        score: counts && row.score_record === 1,
        streak: counts && row.streak_record === 1,
        server: counts && row.server_record === 1,
      },
      rating: row.pair_limited ? "pair-limit" : ratingChange(row.rating_before, row.rating_after),
      achievements: earned.filter(({ user_id }) => user_id === row.user_id).map(({ name }) => name),
    };
  });
}

function ratingChange(before: number | null, after: number | null): RatingChange | null {
  return before === null || after === null ? null : { before, after };
}

/** Builds a result's row and advances its streak. It asks the database nothing about a result in a team or a race. */
async function prepare(
  trx: Database,
  { gameId, game, guildId, finishedAt, calendar }: FinishedGame,
  result: PlayerResult,
  rating: RatingChange | undefined,
): Promise<PreparedResult> {
  const { userId, name, won, assisted } = result;
  const pendingRecords = await personalRecords(trx, game, result);
  const effect = result.streak && { ...result.streak, grows: result.streak.grows && !assisted };
  const streak = effect && (await advanceStreak(trx, userId, effect, calendar));
  const rated = rating === "pair-limit" ? undefined : rating;
  const claims = claimsOf(result, streak?.current, rated?.after);
  const records = await pendingRecords();
  const row: PreparedResult["row"] = {
    game_id: gameId,
    user_id: userId,
    game,
    category: result.category,
    guild_id: guildId,
    finished_at: finishedAt,
    won: bit(won),
    assisted: bit(assisted),
    held: bit(result.held ?? false),
    claims: packClaims(claims),
    duration_ms: result.durationMs,
    score: result.score,
    streak_name: effect?.name ?? null,
    streak_day: effect?.day ?? null,
    side: result.side ?? null,
    streak: streak?.current ?? null,
    best_streak: streak?.best ?? null,
    time_record: bit(records.time),
    score_record: bit(records.score),
    streak_record: bit(streak?.isRecord ?? false),
    rating_before: rated?.before ?? null,
    rating_after: rated?.after ?? null,
    pair_limited: bit(rating === "pair-limit"),
  };
  // A held win is not ranked, but goes on its marker board, which shows only where a moderator restores it.
  const placed = claims.filter((it) => !assisted || it.keep === "rating" || isMarkerBoard(it.board));
  return { userId, name, claims: placed, row };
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
