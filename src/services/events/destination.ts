import { eventRules } from "../../games/events/game.ts";
import { openEventIn, readStatuses } from "../../storage/events/index.ts";
import type { Actor } from "../actor.ts";
import { loadIfThere } from "../play/access.ts";
import { recentGames } from "../play/recent-games.ts";
import { hostedEvent, type SavedEvent } from "./hosted.ts";
import { isTakingPart } from "./reading.ts";
import { tablesOf } from "./round-games.ts";

// Where `/play` leads someone who is in their channel's event.

const soonMs = 15 * 60_000;

/** It has yet to begin or go on, and is either far off or older than a game that the actor has taken up. */
function canWait(actor: Actor, event: SavedEvent, seat: number): boolean {
  const { phase, setup } = event.viewFor(null);
  if (phase === "round" || phase === "break") return false;
  if (phase === "lobby" && setup.startsAt) return setup.startsAt > actor.backend.now() + soonMs;
  return actor.backend.games.some(({ rules }) =>
    recentGames(actor, rules.name).some(({ at, sawEnd }) => !sawEnd && at > event.joinedAt(seat)),
  );
}

/** Their game of the round, or else the event's page. Null if the event is not what they would mean. */
export async function eventDestination(
  actor: Actor,
  game: string | undefined,
): Promise<{ readonly game: string; readonly id: string } | null> {
  const { db } = actor.backend;
  const id = actor.channelId && (await openEventIn(db, actor.channelId));
  const event = id ? await loadIfThere(actor, hostedEvent, id) : null;
  if (event?.status !== "playing") return null;
  const { setup, players } = event.viewFor(null);
  const seat = event.seatOf(actor.userId) ?? -1;
  const isMeant = setup.frontEnds !== "chat" && (game ?? setup.game) === setup.game;
  if (!isTakingPart(players[seat]) || !isMeant || canWait(actor, event, seat)) return null;
  const [own = ""] = [...tablesOf(event)].find(([, table]) => table.includes(seat)) ?? [];
  const isPlaying = (await readStatuses(db, [own])).get(own) === "playing";
  return isPlaying ? { game: setup.game, id: own } : { game: eventRules.name, id: event.id };
}
