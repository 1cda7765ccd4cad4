import { z } from "zod";
import type { Seat } from "../../games/contract.ts";
import type { Draft } from "../../host/draft.ts";
import { seatMetadata } from "../../storage/games/metadata.ts";
import type { Actor } from "../actor.ts";

// Who is still there, in a game whose players may have sat down hours apart.

const awayAfterMs = 3 * 60_000;

const lastSeen = seatMetadata("seen/", z.number());

/** In a lobby this is only for its opener, as the other seats are renumbered when someone leaves. */
export function notePresent({ backend, userId }: Actor, draft: Draft): void {
  const seat = draft.seatOf(userId);
  if (seat !== null) draft.setMetadata(lastSeen(seat).entry(backend.now()));
}

/** The seats of the people, other than the actor, who have not sat down or been noted in the last few minutes. */
export function seatsAway({ backend, userId }: Actor, draft: Draft): Seat[] {
  const seenAt = (seat: Seat): number => Math.max(draft.joinedAt(seat), lastSeen(seat).of(draft) ?? 0);
  return draft.participants
    .filter((other) => other.userId !== userId && backend.now() - seenAt(other.seat) > awayAfterMs)
    .map(({ seat }) => seat);
}
