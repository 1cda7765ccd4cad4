import type { Cell } from "../../games/minesweeper/grid.ts";
import { judgeTry, type Verdict } from "../../games/minesweeper/review/notes.ts";
import type { ReplayStep } from "../../games/minesweeper/review/steps.ts";
import type { Result } from "../../games/minesweeper/view.ts";
import { Refusal } from "../../refusal.ts";
import type { Actor } from "../actor.ts";
import { look } from "../sessions.ts";
import { hosted, type MinesweeperSession } from "./hosted.ts";
import { type Findings, longestRecording, type Recording } from "./recording.ts";
import { requireUnsealed } from "./sealing.ts";
import { reviewTask, stepsTask } from "./tasks.ts";

// Looking back at a finished game.

interface Finished {
  readonly session: MinesweeperSession;
  readonly result: Result;
}

export type Review = Finished & Findings;

/** Only a forged request asks for these before the end, when they would give the mines away. */
export async function lookBack(actor: Actor, id: string): Promise<Finished> {
  const session = await look(actor, hosted, id);
  const { result, isOver, startedAt } = session.view;
  if (!result || !isOver || startedAt === null) throw new Refusal({ code: "not-understood" });
  requireUnsealed(session.view);
  return { session, result };
}

/** The same game always gets the same notes, so a note can be named by its place among them. */
export async function review(actor: Actor, id: string): Promise<Review> {
  const finished = await lookBack(actor, id);
  const recording = await recordingOf(actor, finished.session);
  return { ...finished, ...(await actor.backend.workers.run(reviewTask, recording, actor.userId, "replay")) };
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
): Promise<Review & { readonly verdict: Verdict | null }> {
  const reviewed = await review(actor, id);
  const tried = reviewed.notes[note];
  if (!tried) throw new Refusal({ code: "not-understood" });
  return { ...reviewed, verdict: judgeTry(tried, cell) };
}

/** Of a session that `look` or `watch` gave. The host hands over no log before the end. */
export async function recordingOf(actor: Actor, { id, seat, view }: MinesweeperSession): Promise<Recording> {
  requireUnsealed(view);
  return {
    log: await actor.backend.host.log(hosted.rules, id, longestRecording),
    seat,
    finalBoard: view.board,
  };
}

export async function readRecording(actor: Actor, id: string): Promise<Recording> {
  return recordingOf(actor, (await lookBack(actor, id)).session);
}

export async function replaySteps(
  actor: Actor,
  id: string,
): Promise<Finished & { readonly steps: readonly ReplayStep[] }> {
  const finished = await lookBack(actor, id);
  const recording = await recordingOf(actor, finished.session);
  return {
    ...finished,
    steps: await actor.backend.workers.run(stepsTask, recording, actor.userId, "replay"),
  };
}
