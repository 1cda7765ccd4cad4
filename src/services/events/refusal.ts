import { Refusal } from "../../common/refusal.ts";

export interface EventReason {
  readonly code:
    | "one-at-a-time"
    | "moderators-open"
    | "organisers-only"
    | "full"
    | "removed"
    | "not-a-player"
    | "over"
    | "no-round"
    | "not-paired"
    | "walkover"
    | "round-closing"
    | "try-spent";
}

export class EventRefusal extends Refusal<EventReason> {}

/** For `catch`: null if the event has moved on from what was asked for. */
export function nullIfMovedOn(error: unknown): null {
  if (error instanceof EventRefusal && ["over", "no-round"].includes(error.reason.code)) return null;
  throw error;
}
