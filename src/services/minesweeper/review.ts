import { Refusal } from "../../common/refusal.ts";
import type { Cell } from "../../games/minesweeper/grid.ts";
import { judgeRetry, type RetryResult } from "../../games/minesweeper/review/notes.ts";
import type { ReplayStep } from "../../games/minesweeper/review/steps.ts";
import type { Result } from "../../games/minesweeper/view.ts";
import type { Actor } from "../actor.ts";
import { playerView } from "../play/actions.ts";
import { hosted, type MinesweeperSnapshot } from "./hosted.ts";
import { longestRecording, type Recording, type RecordingReview } from "./recording.ts";
import { MinesweeperRefusal } from "./refusal.ts";
import { requireUnsealed } from "./sealing.ts";
import { reviewTask, stepsTask } from "./tasks.ts";

// Looking back at a finished game.

interface Finished {
  readonly snapshot: MinesweeperSnapshot;
  readonly result: Result;
}

export type Review = Finished & RecordingReview;

/** Refuses a game that is not over, as its review would give the mines away. Only a forged request asks for that. */
export async function readFinished(actor: Actor, id: string): Promise<Finished> {
  const snapshot = await playerView(actor, hosted, id);
  const { result, isOver, startedAt } = snapshot.view;
  if (!result || !isOver || startedAt === null) throw new Refusal({ code: "not-understood" });
  requireUnsealed(snapshot.view);
  return { snapshot, result };
}

/** As `readFinished`, for whatever shows the mines. */
export async function readFinishedBoard(actor: Actor, id: string): Promise<Finished> {
  const finished = await readFinished(actor, id);
  if (finished.snapshot.facts.isKeptFromActor) throw new MinesweeperRefusal({ code: "now-a-challenge" });
  return finished;
}

/** The same game always gets the same notes, so a note can be named by its place among them. */
export async function review(actor: Actor, id: string): Promise<Review> {
  const finished = await readFinishedBoard(actor, id);
  const recording = await recordingOf(actor, finished.snapshot);
  return { ...finished, ...(await actor.backend.workers.run(reviewTask, recording, actor.userId, "long")) };
}

/** The note on the move that ended the game, if a mine did. */
export function fatalNote({ notes, result }: Review): number {
  return result.how === "mine" ? notes.findLastIndex(({ hit }) => hit !== null) : -1;
}

/** Judges opening `cell` in place of a note's move. It changes nothing, and an open cell gets no verdict. */
export async function tryAgain(
  actor: Actor,
  id: string,
  note: number,
  cell: Cell,
): Promise<Review & { readonly verdict: RetryResult | null }> {
  const reviewed = await review(actor, id);
  const tried = reviewed.notes[note];
  if (!tried) throw new Refusal({ code: "not-understood" });
  return { ...reviewed, verdict: judgeRetry(tried, cell) };
}

/** Takes a snapshot, so that access has been checked. The host refuses the log of an unfinished game. */
export async function recordingOf(actor: Actor, { id, seat, view }: MinesweeperSnapshot): Promise<Recording> {
  requireUnsealed(view);
  return {
    log: await actor.backend.host.log(hosted.rules, id, longestRecording),
    seat,
    finalBoard: view.board,
  };
}

export async function readRecording(actor: Actor, id: string): Promise<Recording> {
  return recordingOf(actor, (await readFinishedBoard(actor, id)).snapshot);
}

export interface ReplaySteps {
  readonly snapshot: MinesweeperSnapshot;
  readonly steps: readonly ReplayStep[];
}

export async function stepsOf(actor: Actor, snapshot: MinesweeperSnapshot): Promise<ReplaySteps> {
  const recording = await recordingOf(actor, snapshot);
  return { snapshot, steps: await actor.backend.workers.run(stepsTask, recording, actor.userId, "long") };
}

export async function replaySteps(actor: Actor, id: string): Promise<ReplaySteps> {
  return stepsOf(actor, (await readFinishedBoard(actor, id)).snapshot);
}
