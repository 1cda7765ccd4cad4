import { type Advice, advise } from "../../games/kasino/advice.ts";
import { kasino } from "../../games/kasino/game.ts";
import { mistakesIn } from "../../games/kasino/puzzles/mistakes.ts";
import { kasinoPuzzles } from "../../games/kasino/puzzles/rules.ts";
import type { KasinoView, MatchRecord } from "../../games/kasino/types.ts";
import { thinkingTask } from "../../host/auto-move.ts";
import type { Task } from "../../workers/pool.ts";
import { generatingTask, solvingTask } from "../puzzle-tasks.ts";

export const generatePuzzleTask = generatingTask(kasinoPuzzles);
export const solvePuzzleTask = solvingTask(kasinoPuzzles);

export const mistakesTask: Task<{ record: MatchRecord; seat: number }, string[]> = {
  name: "kasino/last-deal-mistakes",
  isInterruptible: true,
  run: ({ record, seat }) => mistakesIn(record, seat),
};

export const think: Task = { ...thinkingTask(kasino), isBrief: true };

export const adviceTask: Task<{ view: KasinoView; seed: string }, Advice> = {
  name: "kasino/advice",
  run: ({ view, seed }) => advise(view, seed),
};
