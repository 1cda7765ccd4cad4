import type { z } from "zod";
import { clamp } from "./numbers.ts";
import type { Random } from "./random.ts";

/** One kind of puzzle at one difficulty. */
export interface Grade<Kind extends string = string> {
  /** The technique that the puzzle teaches. The name is stored, so it never changes. */
  readonly kind: Kind;
  /** A player with this rating solves half of such puzzles. */
  readonly rating: number;
}

export interface Solution {
  readonly right: readonly number[];
}

export interface PuzzleTypes {
  grade: Grade;
  /** Plain data that the player may see all of. It is stored, so it only gains fields with defaults. */
  position: unknown;
  solution: Solution;
}

export interface Generated<T extends PuzzleTypes> {
  readonly grade: T["grade"];
  readonly position: T["position"];
}

/** One position and one decision. An answer is a number, which tells nothing of whether it is right. */
export interface PuzzleRules<T extends PuzzleTypes = PuzzleTypes> {
  /** The game's stored name. */
  readonly game: string;
  /** The first grade is the easiest. */
  readonly grades: readonly [T["grade"], ...T["grade"][]];
  readonly positionSchema: z.ZodType<T["position"]>;
  /** One round of random search. It returns every puzzle that it found, of the wanted grade or not. */
  search(wanted: T["grade"], random: Random): Generated<T>[];
  answers(position: T["position"]): readonly number[];
  solve(position: T["position"]): T["solution"];
}

/** Stored with every rating, so it never changes. */
export function puzzleLadder(game: string): string {
  return `${game}/puzzles`;
}

/** How far a puzzle's rating may be from the player's: usually, and for a kind that they missed in a game. */
const reach = { usual: 200, missed: 700 };

/** A puzzle of the grade, or once time is up, the nearest that was found. It is never much harder. */
export function generatePuzzle<T extends PuzzleTypes>(
  rules: PuzzleRules<T>,
  wanted: T["grade"],
  random: Random,
  outOfTime: () => boolean,
): Generated<T> {
  const gap = ({ grade }: Generated<T>): number => Math.abs(grade.rating - wanted.rating);
  let nearest: Generated<T> | undefined;
  while (!nearest || !outOfTime()) {
    // If time is up and nothing has been found, look for the easiest grade, which is the quickest to find.
    for (const found of rules.search(outOfTime() ? rules.grades[0] : wanted, random)) {
      if (found.grade.kind === wanted.kind && gap(found) === 0) return found;
      if (found.grade.rating > wanted.rating + reach.usual) continue;
      if (!nearest || gap(found) < gap(nearest)) nearest = found;
    }
  }
  return nearest;
}

/** How often the puzzle is of a kind that was missed in a game, if one is at the player's own level. */
const missedShare = 0.6;

/** A grade near the rating, and more often one of the kinds that were missed. */
export function chooseGrade<Each extends Grade>(
  grades: readonly [Each, ...Each[]],
  rating: number,
  missed: readonly string[],
  random: Random,
): Each {
  const ratings = grades.map((grade) => grade.rating);
  const level = clamp(rating, Math.min(...ratings), Math.max(...ratings));
  const nearness = (grade: Grade, within: number): number =>
    Math.exp(-(((grade.rating - level) / within) ** 2));
  const ofMissedKinds = grades.filter(({ kind }) => missed.includes(kind));
  const repeats =
    random.fraction() < missedShare * Math.max(0, ...ofMissedKinds.map((it) => nearness(it, reach.missed)));
  const pool = repeats ? ofMissedKinds : grades;
  const weights = pool.map((grade) => nearness(grade, repeats ? reach.missed / 2 : reach.usual));
  let left = random.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
  for (const [place, grade] of pool.entries()) {
    left -= weights[place] ?? 0;
    if (left < 0) return grade;
  }
  return grades[0];
}
