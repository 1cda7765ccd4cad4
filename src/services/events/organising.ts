import { nullOn, Refusal } from "../../common/refusal.ts";
import type { Seat } from "../../games/contract.ts";
import { dayMs, hourMs } from "../../games/days.ts";
import { eventRules } from "../../games/events/game.ts";
import { type EventSetup, longestWaitMinutes, roundCounts, setupSchema } from "../../games/events/state.ts";
import { areEventsByModerators } from "../../storage/admin/servers.ts";
import { openEventIn } from "../../storage/events/index.ts";
import type { Actor } from "../actor.ts";
import { noteGuestSwitch } from "../guests/allowed.ts";
import { noteFrontEnd } from "../notices/public-message.ts";
import { loadIfThere, requireAudience, requireOnlooker, requireServer } from "../play/access.ts";
import type { Metadata } from "../play/game-snapshot.ts";
import { type EventDraft, gameOfEvents, hostedEvent } from "./hosted.ts";
import { type EventSnapshot, isTakingPart, mayOrganise, presenceOf, snapshotOf } from "./reading.ts";
import { EventRefusal } from "./refusal.ts";
import { changeEvent, collectResults, finish } from "./rounds.ts";

// Opening an event, and what its opener and the moderators can do to it.

export interface EventTerms extends Pick<EventSetup, "game"> {
  readonly variant?: string | undefined;
  readonly rounds?: number | undefined;
  /** Without it, the opener starts the event. */
  readonly startsInMs?: number | undefined;
  readonly frontEnds?: EventSetup["frontEnds"] | undefined;
}

const weekMs = 7 * dayMs;

function setupOf({ backend }: Actor, terms: EventTerms): EventSetup {
  const { system, minutes } = gameOfEvents(backend, terms.game).events;
  const { game, variant = Object.keys(minutes)[0], rounds = roundCounts.usual, startsInMs } = terms;
  const { data } = setupSchema.safeParse({
    ...{ game, system, variant, rounds },
    roundMs: Number(minutes[`${variant}`]) * 60_000,
    startsAt: startsInMs === undefined ? null : backend.now() + startsInMs,
    // A mouse is no advantage in a game of turns, so either front end will do.
    frontEnds: (system === "time-trial" && terms.frontEnds) || "both",
  });
  const isTooFar = startsInMs !== undefined && (startsInMs < 0 || startsInMs > longestWaitMinutes * 60_000);
  if (!data || isTooFar) throw new Refusal({ code: "not-understood" });
  return data;
}

/** The event that is open in the actor's channel. */
export async function eventHere(actor: Actor): Promise<EventSnapshot | null> {
  const { backend, channelId } = actor;
  const id = channelId && (await openEventIn(backend.db, channelId));
  const event = id ? await loadIfThere(actor, hostedEvent, id) : null;
  return event?.status === "playing" ? snapshotOf(backend.db, actor, event) : null;
}

export async function openEvent(actor: Actor, terms: EventTerms, metadata: Metadata): Promise<EventSnapshot> {
  return create(actor, setupOf(actor, terms), metadata);
}

/** The opener is its first player. A unique index keeps a channel to one event, whichever process opens it. */
async function create(actor: Actor, setup: EventSetup, metadata: Metadata): Promise<EventSnapshot> {
  const { backend, guildId, channelId } = actor;
  requireAudience(actor, true);
  const mayAlways = actor.canModerate || actor.canManageServer || guildId === null;
  if (!mayAlways && (await areEventsByModerators(backend.db, guildId)))
    throw new EventRefusal({ code: "moderators-open" });
  async function edit(event: EventDraft): Promise<EventDraft> {
    event.join(actor);
    noteFrontEnd(actor, event);
    event.setMetadata(metadata);
    await noteGuestSwitch(backend, event);
    await event.begin();
    return event;
  }
  const newEvent = { mode: "event", setup, guildId, channelId };
  const opened = await backend.starts.run(actor.userId, () =>
    backend.host
      .create(eventRules, newEvent, edit, (db, event) => snapshotOf(db, actor, event))
      .catch(nullOn("slot-taken")),
  );
  if (!opened) throw new EventRefusal({ code: "one-at-a-time" });
  return opened;
}

/** The same event again, on the weekday and at the hour that it began. */
export async function openNextWeek(actor: Actor, id: string, metadata: Metadata): Promise<EventSnapshot> {
  const event = await actor.backend.host.load(eventRules, id);
  requireOnlooker(actor, hostedEvent, event);
  const { setup, rounds } = event.viewFor(null);
  const { now, calendar } = actor.backend;
  const beganAt = Math.min(now(), setup.startsAt ?? rounds[0]?.startedAt ?? event.startedAt);
  const weeksOn = beganAt + weekMs * (Math.floor((now() - beganAt) / weekMs) + 1);
  // Summer time may have begun or ended in between.
  const hoursOff = ((calendar.hourOf(weeksOn) - calendar.hourOf(beganAt) + 36) % 24) - 12;
  return create(actor, { ...setup, startsAt: weeksOn - hoursOff * hourMs }, metadata);
}

/** Runs `edit` if the event is still open, and otherwise only answers with it. */
async function organise(
  actor: Actor,
  id: string,
  edit: (event: EventDraft) => Promise<void> | void,
  isAllowed: (event: EventDraft) => boolean = () => false,
): Promise<EventSnapshot> {
  const event = await changeEvent(actor.backend, id, (draft) => {
    requireOnlooker(actor, hostedEvent, draft);
    requireServer(actor, draft);
    if (draft.status !== "playing") return;
    if (!mayOrganise(actor, draft) && !isAllowed(draft)) throw new EventRefusal({ code: "organisers-only" });
    return edit(draft);
  });
  return snapshotOf(actor.backend.db, actor, event);
}

/** Begins the round with this number now. Naming the round makes a double press or an old screen harmless. */
export function startRound(actor: Actor, id: string, round: number): Promise<EventSnapshot> {
  function isStale(event: EventDraft): boolean {
    const { phase, rounds } = event.viewFor(null);
    return (phase !== "lobby" && phase !== "break") || rounds.length + 1 !== round;
  }
  const begin = (event: EventDraft): void => {
    if (!isStale(event)) event.playForHouse({ type: "begin-round" });
  };
  // Anyone's press brings an old screen up to date.
  return organise(actor, id, begin, isStale);
}

/** Any of its players may take a paused event up again, as its opener may be gone. */
export function resumeEvent(actor: Actor, id: string): Promise<EventSnapshot> {
  const isPlayer = (event: EventDraft): boolean => isTakingPart(presenceOf(actor, event));
  const resume = (event: EventDraft): void => {
    if (event.viewFor(null).phase === "paused") event.playForHouse({ type: "resume" });
  };
  return organise(actor, id, resume, isPlayer);
}

/** Stops waiting for the rest of this round's players. */
export function endRound(actor: Actor, id: string, round: number): Promise<EventSnapshot> {
  return organise(actor, id, async (event) => {
    if (event.viewFor(null).rounds.length === round) await collectResults(actor.backend, event, true);
  });
}

/** `who` is a user's id or a seat. They lose their place, and cannot join again. */
export function removePlayer(actor: Actor, id: string, who: string | Seat): Promise<EventSnapshot> {
  return organise(actor, id, (event) => {
    const seat = typeof who === "string" ? event.seatOf(who) : who;
    if (seat === null || !event.participants[seat]) throw new EventRefusal({ code: "not-a-player" });
    event.playForHouse({ type: "remove", seat });
  });
}

export function endEvent(actor: Actor, id: string): Promise<EventSnapshot> {
  return organise(actor, id, async (event) => {
    await collectResults(actor.backend, event, true);
    if (event.status === "playing") await finish(actor.backend, event);
  });
}
