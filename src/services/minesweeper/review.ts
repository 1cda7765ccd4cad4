import type { LossReview } from "../../games/minesweeper/solver/review.ts";
import type { Result } from "../../games/minesweeper/view.ts";
import { Refusal } from "../../refusal.ts";
import type { Actor } from "../actor.ts";
import { look } from "../sessions.ts";
import { hosted, type MinesweeperSession } from "./hosted.ts";
import { longestRecording, type Recording } from "./recording.ts";
import { requireUnsealed } from "./sealing.ts";
import { reviewTask } from "./tasks.ts";

// Looking back at a finished game.

export interface Review {
  readonly session: MinesweeperSession;
  readonly result: Result;
  /** The odds before the last move. Null after a win. */
  readonly loss: LossReview | null;
}

/** Only a forged request asks for these before the end, when they would give the mines away. */
async function lookBack(actor: Actor, id: string): Promise<Omit<Review, "loss">> {
  const session = await look(actor, hosted, id);
  const { result, isOver, startedAt } = session.view;
  if (!result || !isOver || startedAt === null) throw new Refusal({ code: "not-understood" });
  requireUnsealed(session.view);
  return { session, result };
}

export async function review(actor: Actor, id: string): Promise<Review> {
  const { session, result } = await lookBack(actor, id);
  const faced = { ...session.view.board, faces: result.lastChance };
  return {
    session,
    result,
    loss: result.how === "won" ? null : await actor.backend.workers.run(reviewTask, faced, actor.userId),
  };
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
