import { nullIfUnreadable, Refusal } from "../../common/refusal.ts";
import { type EventTypes, eventRules, phaseEndsAt } from "../../games/events/game.ts";
import type { Draft } from "../../host/draft.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { gamesOf } from "../../storage/games/index.ts";
import { type DailyTry, keepSpentTry } from "../../storage/privacy/hashed-ids.ts";
import type { Actor, Backend } from "../actor.ts";
import type { HostedGame } from "../play/hosted-game.ts";
import type { EventRounds } from "./contract.ts";

export type SavedEvent = SavedGame<EventTypes>;
export type EventDraft = Draft<EventTypes>;

/** The game of this name, which must be one that has events. */
export function gameOfEvents(
  { games }: Backend,
  name: string,
): HostedGame & { readonly events: EventRounds } {
  const hosted = games.find(({ rules }) => rules.name === name);
  if (!hosted?.events) throw new Refusal({ code: "not-understood" });
  return { ...hosted, events: hosted.events };
}

/** Names a player's try at the latest round. It is dated by the day of the round's limit, after which it is dropped. */
export function tryOf({ backend, userId }: Actor, event: SavedEvent): DailyTry {
  const { rounds, setup } = event.viewFor(null);
  const day = backend.calendar.dayOf((rounds.at(-1)?.startedAt ?? 0) + setup.roundMs);
  return { userId, game: `${event.id}/${rounds.length}`, day };
}

/** Deleting their data must not give a player a second try at the round in play. */
async function rememberTries(actor: Actor): Promise<void> {
  const { db, host } = actor.backend;
  for (const { id, game } of await gamesOf(db, actor.userId)) {
    const event = game === eventRules.name && (await host.load(eventRules, id).catch(nullIfUnreadable));
    if (event && event.viewFor(null).phase === "round") await keepSpentTry(db, tryOf(actor, event));
  }
}

export const hostedEvent: HostedGame<EventTypes> = {
  rules: eventRules,
  modes: { event: "lobby" },
  leavingMove: { type: "presence", presence: "left" },
  isOver: (state) => phaseEndsAt(state) === null,
  beforeErasure: rememberTries,
};
