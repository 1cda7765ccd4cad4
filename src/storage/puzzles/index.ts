import { puzzleLadder } from "../../games/puzzles.ts";
import type { Database } from "../database.ts";
import { bit } from "../engine/bit.ts";
import { insertIfAbsent } from "../engine/insert.ts";
import { lockPlayers } from "../engine/locks.ts";
import { enqueue } from "../engine/round-trips.ts";
import { streakOrRatingClaim } from "../leaderboards/claims.ts";
import { place } from "../leaderboards/placing.ts";
import { rateAgainst } from "../leaderboards/ratings.ts";
import { drawResultNumbers } from "../leaderboards/result-numbers.ts";
import { type Person, rememberPerson } from "../preferences/profiles.ts";
import { notErased } from "../privacy/erased.ts";

/** A player's latest puzzle in one game. Its solution is never stored, so no download can give it away. */
export interface PuzzleRow {
  user_id: string;
  game: string;
  id: string;
  kind: string;
  difficulty: number;
  position: string;
  set_at: number;
  /** Both null until it is answered. */
  answer: number | null;
  rating_before: number | null;
  // From here on: what carries over from one puzzle to the next.
  tried: number;
  solved: number;
  /** JSON: the mistakes in games that no solved puzzle has made up for, and games still to review. */
  missed: string;
  /** Games that ended by then have been searched for mistakes. */
  reviewed_until: number;
}

export interface PuzzleTables {
  puzzles: PuzzleRow;
}

/** Of any game, so that a player's many results in one do not have to be walked for another. */
const resultsLookedAt = 100;

/** The latest first. */
export function readPuzzles(db: Database, userId: string): Promise<PuzzleRow[]> {
  return db
    .selectFrom("puzzles")
    .selectAll()
    .where("user_id", "=", userId)
    .orderBy("set_at", "desc")
    .execute();
}

/** The latest first. */
export async function gamesEndedSince(
  db: Database,
  userId: string,
  game: string,
  time: number,
): Promise<{ id: string; finishedAt: number }[]> {
  const latest = db
    .selectFrom("results")
    .select(["game_id", "game", "finished_at"])
    .where("user_id", "=", userId)
    .where("finished_at", ">", time)
    .orderBy("finished_at", "desc")
    .limit(resultsLookedAt);
  return db
    .selectFrom(latest.as("latest"))
    .select(["game_id as id", "finished_at as finishedAt"])
    .where("game", "=", game)
    .where(notErased(userId))
    .orderBy("finished_at", "desc")
    .execute();
}

/** Saves nothing if the puzzle that it follows is no longer the latest: another request got in first. */
export async function setPuzzle(
  db: Database,
  person: Person,
  row: PuzzleRow,
  follows: string | undefined,
): Promise<void> {
  await db.transaction().execute(async (trx) => {
    if (follows !== undefined) {
      const previous = trx
        .updateTable("puzzles")
        .where("user_id", "=", row.user_id)
        .where("game", "=", row.game);
      return enqueue(trx, previous.where("id", "=", follows).set(row));
    }
    await rememberPerson(trx, person);
    await enqueue(trx, insertIfAbsent(trx, "puzzles", row));
  });
}

interface Attempt extends Pick<PuzzleRow, "missed"> {
  readonly answer: number;
  readonly isRight: boolean;
  readonly name: string;
  readonly guildId: string | null;
  readonly day: number;
}

/** Rates and ranks the first answer to a puzzle. False for any other, which changes nothing. */
export async function recordAnswer(trx: Database, puzzle: PuzzleRow, attempt: Attempt): Promise<boolean> {
  const { user_id: userId, game, id } = puzzle;
  const { answer, isRight, missed, name, guildId } = attempt;
  const update = trx.updateTable("puzzles").where((eb) => eb.and({ user_id: userId, game, id }));
  await lockPlayers(trx, [userId]);
  const counted = { answer, missed, tried: puzzle.tried + 1, solved: puzzle.solved + bit(isRight) };
  if (!(await update.set(counted).where("answer", "is", null).returning("id").executeTakeFirst()))
    return false;
  const board = puzzleLadder(game);
  const numbers = await drawResultNumbers(trx, 1);
  const player = { userId, ladder: board, won: isRight };
  const { before, after } = await rateAgainst(trx, player, puzzle.difficulty);
  await enqueue(trx, update.set({ rating_before: before }));
  const claims = [streakOrRatingClaim("rating", board, after)];
  const sequence = Number((await numbers())[0]);
  await place(trx, { guildId, day: attempt.day }, [{ userId, name, sequence, claims }]);
  return true;
}
