import { z } from "zod";
import { Refusal } from "../../common/refusal.ts";
import type { Pairing } from "../../games/events/pairings.ts";
import { type EventSetup, frontEndChoices } from "../../games/events/state.ts";
import type { Draft } from "../../host/draft.ts";
import { gameMetadata, type Metadata, seatMetadata } from "../../storage/games/metadata.ts";
import type { Actor } from "../actor.ts";
import type { HostedGame } from "../play/hosted-game.ts";
import type { SavedEvent } from "./hosted.ts";

// What ties a game to its round of an event.

/** The id follows from the table, so the database lets only one press, in any process, make the game. */
export function roundGameId(eventId: string, round: number, [first]: Pairing): string {
  return `${eventId}-${round}-${first}`;
}

/** The tables of the latest round, by the id of their game. */
export function tablesOf(event: SavedEvent): Map<string, Pairing> {
  const { setup, players, rounds } = event.viewFor(null);
  const tables =
    setup.system === "swiss" ? (rounds.at(-1)?.pairings ?? []) : players.map((_, seat) => [seat]);
  return new Map(tables.map((table) => [roundGameId(event.id, rounds.length, table), table]));
}

export const eventRound = gameMetadata(
  "event",
  z.object({
    id: z.string(),
    round: z.int(),
    frontEnds: z.enum(frontEndChoices),
    /** The round's limit, or 0 once it has ended before that. */
    openUntil: z.number(),
  }),
);

export const hasShownUp = seatMetadata("shown-up/", z.boolean());

/** Runs whenever a player turns to a game. In an event's round, that keeps them from forfeiting as absent. */
export function showUp(actor: Actor, { events }: HostedGame, game: Draft): void {
  if (!eventRound.of(game)) return;
  const shownUp = hasShownUp(game.seatOf(actor.userId) ?? 0);
  if (shownUp.of(game)) return;
  events?.onShownUp?.(actor, game);
  game.setMetadata(shownUp.entry(true));
}

type WithMetadata = { readonly metadata: Metadata };

/** Others may still be playing the same puzzle, so its solution is a secret. */
export function isRoundOpen(game: WithMetadata, now: number): boolean {
  return now < (eventRound.of(game)?.openUntil ?? 0);
}

/** Refuses a front end that the event's opener has ruled out. */
export function requireFrontEnd({ frontEnd }: Actor, terms?: Pick<EventSetup, "frontEnds">): void {
  const allowed = terms?.frontEnds ?? "both";
  if (allowed !== "both" && allowed !== frontEnd) throw new Refusal({ code: `${allowed}-only` });
}
