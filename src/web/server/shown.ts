import { isGuest } from "../../common/guests.ts";
import type { Actor } from "../../services/actor.ts";
import { eventRound } from "../../services/events/round-games.ts";
import { guestRights } from "../../services/guests/targets.ts";
import type { RankedEntry } from "../../services/leaderboards/index.ts";
import { unheardFor } from "../../services/notices/unheard.ts";
import { hasBegun, nextGame } from "../../services/play/game-snapshot.ts";
import type { SharedGame } from "../../services/play/lobbies.ts";
import type { ShownEntry, ShownGame, ShownResult } from "../protocol/shown.ts";
import type { LivePart } from "./live-game.ts";

/** Field by field, so that nothing that a service's answer gains can reach a page unasked. */
export function shownGame(actor: Actor, live: LivePart, game: SharedGame): ShownGame {
  const { id, mode, version, setup, deadlineAt, participants } = game;
  const seatOf = (userId: string): number | null =>
    participants.find((participant) => participant.userId === userId)?.seat ?? null;
  const inEvent = eventRound.of(game);
  const info = {
    game: live.hosted.rules.name,
    id,
    mode,
    version,
    setup,
    deadlineAt,
    players: participants.map(({ seat, userId, name, invited }) => ({
      seat,
      name: userId && name,
      invited,
      ...(isGuest(userId) && { isGuest: true as const }),
    })),
    seat: seatOf(actor.userId),
    unheard: unheardFor(live.hosted, game, seatOf(actor.userId)),
    event: inEvent ? { id: inEvent.id, round: inEvent.round } : null,
    guestRights: guestRights(actor, live.hosted, game),
    onlookers: game.onlookers,
    facts: live.showFacts?.(game.facts, actor) ?? null,
  };
  if (!hasBegun(game)) return Object.assign(info, { status: game.status, mustFill: game.mustFill });
  const results = game.results.flatMap(({ userId, ...result }): ShownResult[] => {
    const seat = seatOf(userId);
    return seat === null ? [] : [{ ...result, seat }];
  });
  const next = nextGame.of(game) ?? null;
  return Object.assign(info, {
    status: game.status,
    hasLeft: game.hasLeft,
    view: game.view,
    results,
    next,
    rematchOffer: game.rematchOffer,
  });
}

export function shownEntry(
  actor: Actor,
  { userId, name, value, marked }: Omit<RankedEntry, "rank">,
): ShownEntry {
  return { name, value, isViewer: userId === actor.userId, isMarked: Boolean(marked) };
}
