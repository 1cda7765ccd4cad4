import type { Position } from "../../games/minesweeper/faces.ts";
import { minesweeper } from "../../games/minesweeper/game.ts";
import { minesweeperPuzzles } from "../../games/minesweeper/puzzles/rules.ts";
import { type ReplayStep, stepsBetween } from "../../games/minesweeper/review/steps.ts";
import { findHint, type Hint } from "../../games/minesweeper/solver/hint.ts";
import { auditTask } from "../../host/audit-task.ts";
import { thinkingTask } from "../../host/auto-move.ts";
import type { Task } from "../../workers/pool.ts";
import { generatingTask, solvingTask } from "../puzzles/tasks.ts";
import { boardsIn, type Recording, type RecordingReview, reviewRecording } from "./recording.ts";

export const generatePuzzleTask = generatingTask(minesweeperPuzzles);
export const solvePuzzleTask = solvingTask(minesweeperPuzzles);

export const think: Task = thinkingTask(minesweeper);

export const audit: Task = auditTask(minesweeper);

export const hintTask: Task<Position, Hint> = {
  name: "minesweeper/hint",
  run: findHint,
};

export const reviewTask: Task<Recording, RecordingReview> = {
  name: "minesweeper/review",
  run: reviewRecording,
};

export const stepsTask: Task<Recording, ReplayStep[]> = {
  name: "minesweeper/steps",
  run: (recording) => stepsBetween(boardsIn(recording)),
};
