import { z } from "zod";
import { eventRules } from "../../games/events/game.ts";
import { gameMetadata } from "../../storage/games/metadata.ts";
import type { Actor } from "../actor.ts";
import { isMentionable } from "../notices/outbox.ts";
import type { EventDraft } from "./hosted.ts";
import { readStandings } from "./reading.ts";

export const eventNotices = { message: "event/message", start: "event/start" } as const;

const wasStartNoticed = gameMetadata("start-noticed", z.boolean());

/**
 * Has the public message kept up, or posted anew, as the event goes on, and its players mentioned once. Both are
 * edited when a player deletes their data.
 */
export function noticeEvent(event: EventDraft): void {
  const phase = event.status === "closed" ? "lobby" : event.viewFor(null).phase;
  const isErasure = event.erased !== undefined;
  // A press in chat sees to a lobby's message itself.
  if (phase !== "lobby" || event.isFromPage || isErasure)
    event.notify(eventNotices.message, { data: { isErasure } });
  if (wasStartNoticed.of(event) ? !isMentionable(event.erased) : phase !== "round") return;
  event.setMetadata(wasStartNoticed.entry(true));
  event.notify(eventNotices.start, { data: { seats: event.viewFor(null).players.length } });
}

/** Of the first `seats` players, those who are still in. Nobody, once the first round is over. */
export async function readToMention(
  { backend }: Actor,
  id: string,
  seats: number,
): Promise<(string | null)[]> {
  const event = await backend.host.load(eventRules, id);
  const { phase, rounds } = event.viewFor(null);
  if (phase !== "round" || rounds.length > 1) return [];
  const { participants } = event;
  const { players } = await readStandings(backend.db, event);
  return players.filter(({ seat }) => seat < seats).map(({ seat }) => participants[seat]?.userId ?? null);
}
