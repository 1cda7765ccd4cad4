import { explain } from "../../../i18n/wording/events.ts";
import type { Actor, Backend } from "../../../services/actor.ts";
import { hostedEvent } from "../../../services/events/hosted.ts";
import {
  endEvent,
  endRound,
  eventHere,
  openNextWeek,
  removePlayer,
  resumeEvent,
  startRound,
} from "../../../services/events/organising.ts";
import { playRound, setPresence } from "../../../services/events/playing.ts";
import { EventReader } from "../../../services/events/progress.ts";
import type { EventSnapshot } from "../../../services/events/reading.ts";
import {
  type EventAnswers,
  type EventStatus,
  eventRequests,
  type ShownEvent,
} from "../../protocol/events.ts";
import { type Handled, type LiveGame, routes } from "../live-game.ts";
import { styleInChat } from "../preferences/index.ts";

/** Field by field, as in `shownGame`. */
function statusOf(event: EventSnapshot): EventStatus {
  const { id, setup, phase, reason, opener, round, endsAt, seat, presence, mayOrganise, isDone } = event;
  return { id, setup, phase, reason, opener, round, endsAt, seat, presence, mayOrganise, isDone };
}

const readers = new WeakMap<Backend, EventReader>();

function readerOf({ backend }: Actor): EventReader {
  const reader = readers.get(backend) ?? new EventReader(backend);
  readers.set(backend, reader);
  return reader;
}

async function show(actor: Actor, id: string): Promise<Handled<ShownEvent>> {
  const event = await readerOf(actor).read(actor, id);
  const games = await readerOf(actor).gamesInPlay(id);
  const ranked = new Set(event.standings.map(({ seat }) => seat));
  const players = [
    ...event.standings.map(({ name, presence: _, ...standing }) => {
      const { seat, latest } = standing;
      return { seat, name, standing, game: (!latest && games.get(seat)) || null };
    }),
    ...event.players
      .filter(({ seat }) => !ranked.has(seat))
      .map(({ seat, name }) => ({ seat, name, standing: null, game: games.get(seat) ?? null })),
  ];
  // Every page is sent every player's row, so the cost grows with the square of the crowd.
  const refreshMs = players.length > 50 ? 5000 : 1500;
  return { value: { ...statusOf(event), players, refreshMs, may: event.may, isUnposted: event.isUnposted } };
}

async function showAfter(actor: Actor, change: Promise<EventSnapshot>): Promise<Handled<ShownEvent>> {
  const { id } = await change;
  readerOf(actor).forget(id);
  return show(actor, id);
}

/** It has none of the common requests: a page asks for an event, and follows only the game of its round. */
export const liveEvents: LiveGame = {
  hosted: hostedEvent,
  explain,
  routes: routes<typeof eventRequests, EventAnswers>(eventRequests, {
    read: (actor, { id }) => show(actor, id),
    status: async (actor, { id }) => ({ value: statusOf(await readerOf(actor).read(actor, id)) }),
    presence: (actor, { id, to }) => showAfter(actor, setPresence(actor, id, to)),
    async play(actor, { id }) {
      // A repeated request finds the game that it dealt, so it needs no idempotency key.
      const { game, snapshot } = await playRound({ ...actor, requestId: undefined }, id);
      return { value: { game, id: snapshot.id } };
    },
    start: (actor, { id, round }) => showAfter(actor, startRound(actor, id, round)),
    resume: (actor, { id }) => showAfter(actor, resumeEvent(actor, id)),
    endRound: (actor, { id, round }) => showAfter(actor, endRound(actor, id, round)),
    remove: (actor, { id, seat }) => showAfter(actor, removePlayer(actor, id, seat)),
    async again(actor, { id }) {
      const next = (await eventHere(actor)) ?? (await openNextWeek(actor, id, styleInChat(actor)));
      return show(actor, next.id);
    },
    end: (actor, { id }) => showAfter(actor, endEvent(actor, id)),
  }),
};
