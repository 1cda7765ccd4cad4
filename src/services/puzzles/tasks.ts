import { type Generated, generatePuzzle, type PuzzleRules, type PuzzleTypes } from "../../games/puzzles.ts";
import { seededRandom } from "../../games/random.ts";
import type { Task } from "../../workers/pool.ts";

// A game's module of tasks exports one of each.

export type GeneratingTask<T extends PuzzleTypes> = Task<{ grade: T["grade"]; seed: string }, Generated<T>>;
export type SolvingTask<T extends PuzzleTypes> = Task<T["position"], T["solution"]>;

export function generatingTask<T extends PuzzleTypes>(rules: PuzzleRules<T>): GeneratingTask<T> {
  return {
    name: `${rules.game}/generate-puzzle`,
    run: ({ grade, seed }, outOfTime) => generatePuzzle(rules, grade, seededRandom(seed), outOfTime),
  };
}

export function solvingTask<T extends PuzzleTypes>(rules: PuzzleRules<T>): SolvingTask<T> {
  return { name: `${rules.game}/solve-puzzle`, run: rules.solve };
}
