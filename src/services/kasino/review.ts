import { LRUCache } from "lru-cache";
import type { MatchReview, Note, Verdict } from "../../games/kasino/review/review.ts";
import { isSameMoment, type Moment } from "../../games/kasino/review/turns.ts";
import { faultInView } from "../../games/kasino/round.ts";
import type { CardPlay } from "../../games/kasino/types.ts";
import { Refusal } from "../../refusal.ts";
import type { Actor } from "../actor.ts";
import { look } from "../sessions.ts";
import { hosted, type KasinoSession } from "./hosted.ts";
import { reviewTask, tryTask } from "./tasks.ts";

// Looking back at a finished match. Nothing here writes.

export interface Review extends MatchReview {
  readonly session: KasinoSession;
}

export interface NotedMove extends Review {
  readonly note: Note;
}

export interface Try extends NotedMove {
  readonly tried: CardPlay;
  readonly verdict: Verdict;
}

/** A review always comes out the same, so one that has been dropped from here is just worked out again. */
const recent = new LRUCache<string, Promise<MatchReview>>({ max: 200 });

/** Of the actor's own moves in a match that they played. */
export async function review(actor: Actor, id: string): Promise<Review> {
  const session = await look(actor, hosted, id);
  const key = `${id}/${session.seat}`;
  const reviewed = recent.get(key) ?? reviewOf(actor, session);
  recent.set(key, reviewed);
  try {
    return { session, ...(await reviewed) };
  } catch (error) {
    recent.delete(key);
    throw error;
  }
}

async function reviewOf({ backend, userId }: Actor, { id, seat, view }: KasinoSession): Promise<MatchReview> {
  // Only a forged request asks before the end, when a review would be a hint.
  if (!view.record || seat === null) throw new Refusal({ code: "not-understood" });
  const log = await backend.host.log(hosted.rules, id);
  return backend.workers.run(reviewTask, { log, seat }, userId, "replay");
}

export async function notedMove(actor: Actor, id: string, moment: Moment): Promise<NotedMove> {
  const reviewed = await review(actor, id);
  const note = reviewed.notes.find((each) => isSameMoment(each, moment));
  if (!note) throw new Refusal({ code: "not-understood" });
  return { ...reviewed, note };
}

/** Judges another play in a noted move's position. */
export async function tryAgain(actor: Actor, id: string, moment: Moment, tried: CardPlay): Promise<Try> {
  const noted = await notedMove(actor, id, moment);
  const { note } = noted;
  if (faultInView(note.view, tried)) throw new Refusal({ code: "not-understood" });
  const verdict = await actor.backend.workers.run(tryTask, { note, tried }, actor.userId, "replay");
  return { ...noted, tried, verdict };
}
