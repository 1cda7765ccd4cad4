import { z } from "zod";
import type { Seat } from "../../games/contract.ts";
import type { GameInPlay } from "../../services/events/progress.ts";
import type { EventRow, EventSnapshot } from "../../services/events/reading.ts";
import { gameId } from "./common.ts";
import type { CallsOf } from "./messages.ts";

const event = z.object({ id: gameId });
const round = event.extend({ round: z.int().nonnegative() });

export const eventRequests = {
  /** The standings and everyone's progress. A page asks again after `refreshMs`. */
  read: event,
  /** The same without its lists, for a page that shows a round's game. */
  status: event,
  presence: event.extend({ to: z.enum(["in", "away", "left"]) }),
  /** Deals the player's game of this round, for `common/open` to show. */
  play: event,
  start: round,
  resume: event,
  endRound: round,
  remove: event.extend({ seat: z.int().nonnegative() }),
  end: event,
  /** Opens the same event for next week, or finds the one that the channel has. */
  again: event,
};

export interface EventStatus
  extends Pick<
    EventSnapshot,
    "id" | "setup" | "phase" | "reason" | "opener" | "round" | "endsAt" | "seat" | "presence" | "mayOrganise"
  > {
  /** The viewer has their result in the latest round, and so may watch the others. */
  readonly isDone: boolean;
}

export interface ShownEventPlayer {
  readonly seat: Seat;
  readonly name: string;
  /** Null until they have a result. */
  readonly standing: Omit<EventRow, "name" | "presence"> | null;
  readonly game: GameInPlay | null;
}

export interface ShownEvent extends EventStatus {
  /** The leader first, and last those who have no result yet. */
  readonly players: readonly ShownEventPlayer[];
  readonly may: EventSnapshot["may"];
  readonly isUnposted: boolean;
  readonly refreshMs: number;
}

export interface EventAnswers
  extends Record<Exclude<keyof typeof eventRequests, "status" | "play">, ShownEvent> {
  status: EventStatus;
  play: { readonly game: string; readonly id: string };
}

export type EventCalls = CallsOf<"event", typeof eventRequests, EventAnswers>;
