import { createHash } from "node:crypto";
import { Refusal } from "../../common/refusal.ts";
import { chooseGrade, type PuzzleRules, type PuzzleTypes, puzzleLadder } from "../../games/puzzles.ts";
import { seededRandom } from "../../games/random.ts";
import type { Database } from "../../storage/database.ts";
import { parseJsonObject } from "../../storage/engine/json.ts";
import { inSnapshot } from "../../storage/engine/round-trips.ts";
import { firstRating, readRatings } from "../../storage/leaderboards/ratings.ts";
import { type PuzzleRow, readPuzzles, recordAnswer, setPuzzle } from "../../storage/puzzles/index.ts";
import type { Actor } from "../actor.ts";
import { addMistakes, type MistakeFinder, missedIn, withOneMadeUp } from "./mistakes.ts";
import type { GeneratingTask, SolvingTask } from "./tasks.ts";

// A player has one puzzle in each game, and gets the next only by answering it.

/** What the shared flow has to be told of a game's puzzles. */
export interface HostedPuzzles<T extends PuzzleTypes = PuzzleTypes> extends MistakeFinder {
  readonly rules: PuzzleRules<T>;
  readonly generating: GeneratingTask<T>;
  readonly solving: SolvingTask<T>;
}

export interface PuzzleGrading<T extends PuzzleTypes = PuzzleTypes> {
  readonly answer: number;
  readonly isRight: boolean;
  readonly kind: T["grade"]["kind"];
  readonly difficulty: number;
  readonly solution: T["solution"];
  readonly ratingBefore: number;
}

export interface Puzzle<T extends PuzzleTypes = PuzzleTypes> {
  readonly id: string;
  readonly position: T["position"];
  /** The player's. */
  readonly rating: number;
  readonly tried: number;
  readonly solved: number;
  /** It is still open, and of a kind that they missed in a game. */
  readonly isForMistake: boolean;
  /** All that could give the answer away. Null until there is one. */
  readonly verdict: PuzzleGrading<T> | null;
}

export interface PuzzleResult<T extends PuzzleTypes = PuzzleTypes> {
  readonly puzzle: Puzzle<T>;
  /** The puzzle that was asked about had its answer already, so this is the latest as it stands. */
  readonly isStale: boolean;
}

interface Stored {
  readonly row: PuzzleRow | undefined;
  readonly rating: number;
}

function readStored(db: Database, { userId }: Actor, game: string): Promise<Stored> {
  return inSnapshot(db, async (trx) => ({
    row: (await readPuzzles(trx, userId)).find((row) => row.game === game),
    rating: (await readRatings(trx, userId)).get(puzzleLadder(game)) ?? firstRating,
  }));
}

function positionIn<T extends PuzzleTypes>({ rules }: HostedPuzzles<T>, row: PuzzleRow): T["position"] {
  return rules.positionSchema.parse(parseJsonObject(row.position));
}

async function puzzleOf<T extends PuzzleTypes>(
  { backend, userId }: Actor,
  hosted: HostedPuzzles<T>,
  { row, rating }: Stored,
  known?: T["solution"],
): Promise<Puzzle<T>> {
  if (!row) throw new Refusal({ code: "puzzle-gone" });
  const { id, kind, difficulty, answer, tried, solved } = row;
  const position = positionIn(hosted, row);
  const shown = { id, position, rating, tried, solved };
  if (answer === null) return { ...shown, isForMistake: missedIn(row).kinds.includes(kind), verdict: null };
  const solution = known ?? (await backend.workers.run(hosted.solving, position, userId));
  const isRight = solution.right.includes(answer);
  const verdict = { answer, isRight, kind, difficulty, solution, ratingBefore: row.rating_before ?? rating };
  return { ...shown, isForMistake: false, verdict };
}

async function setNext(
  actor: Actor,
  hosted: HostedPuzzles,
  { row: previous, rating }: Stored,
): Promise<void> {
  const { backend, userId } = actor;
  const { missed, until } = await addMistakes(actor, hosted, hosted.rules.game, previous);
  const seed = backend.newSeed();
  const wanted = chooseGrade(hosted.rules.grades, rating, missed.kinds, seededRandom(`${seed}/grade`));
  const { grade, position } = await backend.workers.run(hosted.generating, { grade: wanted, seed }, userId);
  const row = {
    user_id: userId,
    game: hosted.rules.game,
    id: createHash("sha256").update(`${seed}/id`).digest("base64url").slice(0, 12),
    kind: grade.kind,
    difficulty: grade.rating,
    position: JSON.stringify(position),
    set_at: backend.now(),
    answer: null,
    rating_before: null,
    tried: previous?.tried ?? 0,
    solved: previous?.solved ?? 0,
    missed: JSON.stringify(missed),
    reviewed_until: until,
  };
  await setPuzzle(backend.db, actor, row, previous?.id);
}

/** The stored name of the game whose puzzle the actor had last. */
export async function latestPuzzleGame({ backend, userId }: Actor): Promise<string | undefined> {
  return (await readPuzzles(backend.db, userId))[0]?.game;
}

/** The actor's open puzzle, or else a new one. So asking again is no way past a hard one. */
export function nextPuzzle<T extends PuzzleTypes>(
  actor: Actor,
  hosted: HostedPuzzles<T>,
): Promise<Puzzle<T>> {
  const { db, puzzles } = actor.backend;
  return puzzles.run(actor.userId, async () => {
    const stored = await readStored(db, actor, hosted.rules.game);
    if (stored.row?.answer === null) return puzzleOf(actor, hosted, stored);
    await setNext(actor, hosted, stored);
    return puzzleOf(actor, hosted, await readStored(db, actor, hosted.rules.game));
  });
}

/** It writes nothing. */
export async function readPuzzle<T extends PuzzleTypes>(
  actor: Actor,
  hosted: HostedPuzzles<T>,
  id: string,
): Promise<PuzzleResult<T>> {
  const puzzle = await puzzleOf(actor, hosted, await readStored(actor.backend.db, actor, hosted.rules.game));
  return { puzzle, isStale: puzzle.id !== id || puzzle.verdict !== null };
}

export async function answerPuzzle<T extends PuzzleTypes>(
  actor: Actor,
  hosted: HostedPuzzles<T>,
  id: string,
  answer: number,
): Promise<PuzzleResult<T>> {
  const { backend, userId, name, guildId } = actor;
  const stored = await readStored(backend.db, actor, hosted.rules.game);
  const { row } = stored;
  if (row?.id !== id || row.answer !== null)
    return { puzzle: await puzzleOf(actor, hosted, stored), isStale: true };
  const position = positionIn(hosted, row);
  if (!hosted.rules.answers(position).includes(answer)) throw new Refusal({ code: "not-understood" });
  const solution = await backend.workers.run(hosted.solving, position, userId);
  const isRight = solution.right.includes(answer);
  const missed = isRight ? JSON.stringify(withOneMadeUp(missedIn(row), row.kind)) : row.missed;
  const { counted, after } = await backend.db.transaction().execute(async (trx) => ({
    counted: await recordAnswer(trx, row, { answer, isRight, missed, name, guildId, day: backend.today() }),
    after: await readStored(trx, actor, row.game),
  }));
  const known = after.row?.id === id ? solution : undefined;
  return { puzzle: await puzzleOf(actor, hosted, after, known), isStale: !counted };
}
