import { z } from "zod";
import type { Draft } from "../../host/draft.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { gameMetadata, seatMetadata } from "../../storage/games/metadata.ts";
import type { Actor } from "../actor.ts";

// After a lost connection, a page resends every unanswered request. So a move's `requestId` is saved with it as an
// idempotency key, together with its answer: a hint that was paid for is neither lost nor paid for twice.

/** Enough for two entries for each page that one player may have open. */
const mostKept = 24;

/** The latest is first. A tab has its last request, and before that perhaps the last one that had events. */
type Played = readonly (readonly [tab: string, n: number, events?: readonly unknown[]])[];

/** Only checked to be a list, as it is read several times in every live move. */
const playedBy = seatMetadata("played/", z.custom<Played>(Array.isArray));

/** The request of a page that started the game, so that resending it starts no other. */
export const startedBy = gameMetadata("startedBy", z.string());

function playedIn(game: SavedGame, { userId }: Actor): Played {
  const seat = game.seatOf(userId);
  return (seat !== null && playedBy(seat).of(game)) || [];
}

/** Whether the actor's tab has had this request, or a later one, played in the game. */
export function wasPlayed(game: SavedGame, actor: Actor, n = actor.requestId?.n): boolean {
  return (
    n !== undefined && playedIn(game, actor).some(([tab, last]) => tab === actor.requestId?.tab && n <= last)
  );
}

/** What a request that was played was answered with. Only each tab's latest events are kept. */
export function savedEvents(game: SavedGame, actor: Actor): readonly unknown[] {
  const { tab, n } = actor.requestId ?? {};
  return playedIn(game, actor).find((played) => played[0] === tab && played[1] === n)?.[2] ?? [];
}

/** Whether anyone has played on the live board. Only for a game in progress. */
export function hasLiveMoves(game: Pick<SavedGame, "metadata" | "participants">): boolean {
  return game.participants.some(({ seat }) => playedBy(seat).of(game));
}

export function savePlayed(draft: Draft, actor: Actor, events: readonly unknown[]): void {
  const seat = draft.seatOf(actor.userId);
  if (!actor.requestId || seat === null) return;
  const { tab, n } = actor.requestId;
  const earlier = playedIn(draft, actor).filter(
    ([other, , told = []]) => other !== tab || (events.length === 0 && told.length > 0),
  );
  const played: Played = [[tab, n, events], ...earlier];
  // Nothing is played in a finished game, so it need not keep them.
  draft.setMetadata(
    playedBy(seat).entry(draft.status === "finished" ? undefined : played.slice(0, mostKept)),
  );
}
