import { type Advice, advise } from "../../games/kasino/advice.ts";
import { kasino } from "../../games/kasino/game.ts";
import { lastDealMistakes } from "../../games/kasino/puzzles/mistakes.ts";
import { kasinoPuzzles } from "../../games/kasino/puzzles/rules.ts";
import {
  judgeTry,
  type MatchReview,
  type Note,
  reviewTurns,
  type Verdict,
} from "../../games/kasino/review/review.ts";
import type { Moment } from "../../games/kasino/review/turns.ts";
import type { CardPlay, KasinoView, MatchRecord } from "../../games/kasino/types.ts";
import { thinkingTask } from "../../host/auto-move.ts";
import type { Task } from "../../workers/pool.ts";
import { generatingTask, solvingTask } from "../puzzle-tasks.ts";
import { ownTurns, type SeatInLog } from "./own-turns.ts";
import { type ReplayStep, type StepWanted, stepOf } from "./replay.ts";

export const generatePuzzleTask = generatingTask(kasinoPuzzles);
export const solvePuzzleTask = solvingTask(kasinoPuzzles);

export const mistakesTask: Task<{ record: MatchRecord; turns: readonly Moment[] }, string[]> = {
  name: "kasino/last-deal-mistakes",
  isInterruptible: true,
  run: ({ record, turns }) => lastDealMistakes(record, turns),
};

export const think: Task = { ...thinkingTask(kasino), isBrief: true };

export const adviceTask: Task<{ view: KasinoView; seed: string }, Advice> = {
  name: "kasino/advice",
  run: ({ view, seed }) => advise(view, seed),
};

export const reviewTask: Task<SeatInLog, MatchReview> = {
  name: "kasino/review",
  run: (wanted) => reviewTurns(ownTurns(wanted)),
};

export const tryTask: Task<{ note: Note; tried: CardPlay }, Verdict> = {
  name: "kasino/try",
  run: ({ note, tried }) => judgeTry(note, tried),
};

export const replayStepTask: Task<StepWanted, ReplayStep | null> = {
  name: "kasino/replay-step",
  run: stepOf,
};
