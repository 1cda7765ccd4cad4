import { type Advice, advise } from "../../games/kasino/advice.ts";
import { kasino } from "../../games/kasino/game.ts";
import { lastDealMistakes } from "../../games/kasino/puzzles/mistakes.ts";
import { kasinoPuzzles } from "../../games/kasino/puzzles/rules.ts";
import {
  type CostlyMove,
  judgeTry,
  type MatchReview,
  type MoveQuality,
  reviewTurns,
} from "../../games/kasino/review/review.ts";
import type { Moment } from "../../games/kasino/review/turns.ts";
import type { CardPlay, KasinoView, MatchRecord } from "../../games/kasino/types.ts";
import { thinkingTask } from "../../host/auto-move.ts";
import type { Task } from "../../workers/pool.ts";
import { generatingTask, solvingTask } from "../puzzles/tasks.ts";
import { ownTurns, type SeatInLog } from "./own-turns.ts";
import { type ReplayedTurn, replayStepOf, type StepWanted } from "./replay.ts";

export const generatePuzzleTask = generatingTask(kasinoPuzzles);
export const solvePuzzleTask = solvingTask(kasinoPuzzles);

export const mistakesTask: Task<{ record: MatchRecord; turns: readonly Moment[] }, string[]> = {
  name: "kasino/last-deal-mistakes",
  run: ({ record, turns }) => lastDealMistakes(record, turns),
};

export const think: Task = thinkingTask(kasino);

export const adviceTask: Task<{ view: KasinoView; seed: string }, Advice> = {
  name: "kasino/advice",
  run: ({ view, seed }) => advise(view, seed),
};

export const reviewTask: Task<SeatInLog, MatchReview> = {
  name: "kasino/review",
  run: (wanted) => reviewTurns(ownTurns(wanted)),
};

export const tryTask: Task<{ note: CostlyMove; tried: CardPlay }, MoveQuality> = {
  name: "kasino/try",
  run: ({ note, tried }) => judgeTry(note, tried),
};

export const replayStepTask: Task<StepWanted, ReplayedTurn | null> = {
  name: "kasino/replay-step",
  run: replayStepOf,
};
