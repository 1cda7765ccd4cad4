import { LRUCache } from "lru-cache";
import { Refusal } from "../../common/refusal.ts";
import type { CostlyMove, MatchReview, MoveQuality } from "../../games/kasino/review/review.ts";
import { isSameMoment, type Moment } from "../../games/kasino/review/turns.ts";
import { faultInView } from "../../games/kasino/round.ts";
import type { CardPlay } from "../../games/kasino/types.ts";
import type { Actor } from "../actor.ts";
import { playerView } from "../play/actions.ts";
import { hosted, type KasinoSnapshot } from "./hosted.ts";
import { reviewTask, tryTask } from "./tasks.ts";

// Reviews of a finished match, and second tries at its moves. Nothing here writes.

export interface KasinoReview extends MatchReview {
  readonly snapshot: KasinoSnapshot;
}

export interface NotedMove extends KasinoReview {
  readonly note: CostlyMove;
}

export interface TriedMove extends NotedMove {
  readonly tried: CardPlay;
  readonly verdict: MoveQuality;
}

/** A cache. Reviews are deterministic, so an evicted one is simply worked out again. */
const recent = new LRUCache<string, Promise<MatchReview>>({ max: 200 });

/** Reviews the actor's own moves in a match that they played. */
export async function review(actor: Actor, id: string): Promise<KasinoReview> {
  const snapshot = await playerView(actor, hosted, id);
  const key = `${id}/${snapshot.seat}`;
  const reviewed = recent.get(key) ?? reviewOf(actor, snapshot);
  recent.set(key, reviewed);
  try {
    return { snapshot, ...(await reviewed) };
  } catch (error) {
    recent.delete(key);
    throw error;
  }
}

async function reviewOf(
  { backend, userId }: Actor,
  { id, seat, view }: KasinoSnapshot,
): Promise<MatchReview> {
  // Only a forged request asks before the end, when a review would be a hint.
  if (!view.record || seat === null) throw new Refusal({ code: "not-understood" });
  const log = await backend.host.log(hosted.rules, id);
  return backend.workers.run(reviewTask, { log, seat }, userId, "long");
}

export async function notedMove(actor: Actor, id: string, moment: Moment): Promise<NotedMove> {
  const reviewed = await review(actor, id);
  const note = reviewed.notes.find((each) => isSameMoment(each, moment));
  if (!note) throw new Refusal({ code: "not-understood" });
  return { ...reviewed, note };
}

/** Judges another play in a noted move's position. */
export async function tryAgain(
  actor: Actor,
  id: string,
  moment: Moment,
  tried: CardPlay,
): Promise<TriedMove> {
  const noted = await notedMove(actor, id, moment);
  const { note } = noted;
  if (faultInView(note.view, tried)) throw new Refusal({ code: "not-understood" });
  const verdict = await actor.backend.workers.run(tryTask, { note, tried }, actor.userId, "long");
  return { ...noted, tried, verdict };
}
