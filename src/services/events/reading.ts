import { isGuest } from "../../common/guests.ts";
import { nullIfUnreadable } from "../../common/refusal.ts";
import type { Seat } from "../../games/contract.ts";
import { eventRules, phaseEndsAt } from "../../games/events/game.ts";
import { type EventPlace, type Standing, standingsOf, withPlaces } from "../../games/events/standings.ts";
import type { EventSetup, EventState, Presence, RoundEntry } from "../../games/events/state.ts";
import type { Database } from "../../storage/database.ts";
import { latestEventOn, readEventRulings } from "../../storage/events/index.ts";
import { readResults } from "../../storage/leaderboards/results.ts";
import type { Actor } from "../actor.ts";
import { takesGuests } from "../guests/allowed.ts";
import { unposted } from "../notices/unheard.ts";
import { requireOnlooker } from "../play/access.ts";
import { listedAmong } from "../play/contests.ts";
import type { Metadata, Participant } from "../play/game-snapshot.ts";
import { hostedEvent, type SavedEvent } from "./hosted.ts";
import { roundGameId, tablesOf } from "./round-games.ts";

// An event as its screens show it. Nothing here writes.

interface EventPlayer {
  readonly seat: Seat;
  readonly name: string;
  readonly presence: Presence;
}

export interface EventRow extends Standing, EventPlayer {
  readonly place: EventPlace;
  /** How they did in the latest round. */
  readonly latest: RoundEntry | null;
}

export interface PublicEvent extends Pick<EventState, "phase" | "reason"> {
  readonly id: string;
  readonly version: number;
  readonly channelId: string | null;
  readonly metadata: Metadata;
  readonly setup: EventSetup;
  /** The round in play, or else the last that was played. 0 before the first. */
  readonly round: number;
  /** When the phase ends by itself. */
  readonly endsAt: number | null;
  /** Those who have joined and not left. Here and in `standings`, hidden and erased players are left out. */
  readonly players: readonly EventPlayer[];
  readonly standings: readonly EventRow[];
  /** How many of `players` have a game to play or finish in the latest round. */
  readonly toCome: number;
  /** The name of whoever starts it, if they are among `players`. */
  readonly opener: string | null;
  /** The winners for whom this was the first such win. */
  readonly newChampions: readonly Seat[];
}

interface OwnPart {
  /** The actor's seat, if they have one. */
  readonly seat: Seat | null;
  readonly presence: Presence | null;
  readonly mayOrganise: boolean;
  /** They have their result in the latest round. */
  readonly isDone: boolean;
  /** It was opened on a page, and its channel has not been shown it. Only an organiser is told. */
  readonly isUnposted: boolean;
  /** `moveOn` is the phase's main step: to start a round, play it, or resume after a pause. */
  readonly may: Readonly<Record<"moveOn" | "join" | "sitOut" | "leave" | "inviteGuests", boolean>>;
}

export type EventSnapshot = PublicEvent & OwnPart;

export function presenceOf({ userId }: Actor, event: SavedEvent): Presence | undefined {
  return event.viewFor(null).players[event.seatOf(userId) ?? -1];
}

/** They have joined and not gone, though they may sit out. */
export function isTakingPart(presence?: Presence | null): boolean {
  return presence === "in" || presence === "away";
}

/** An opener who is removed, or deletes their data, is replaced by the member who has been in it longest. */
export function openerOf(event: SavedEvent): Participant | undefined {
  const { players } = event.viewFor(null);
  return event.participants.find(({ seat, userId }) => {
    const isGone = players[seat] === "removed" || (players[seat] === "left" && seat > 0);
    return userId !== null && !isGuest(userId) && !isGone;
  });
}

/** Guests play on the page, so an event for chat only takes none. */
export function isOpenToGuests({ status, setup }: SavedEvent): boolean {
  return status === "playing" && setup.frontEnds !== "chat";
}

/** The opener, or a moderator of the event's channel. */
export function mayOrganise(actor: Actor, event: SavedEvent): boolean {
  return (
    openerOf(event)?.userId === actor.userId || (actor.canModerate && actor.channelId === event.channelId)
  );
}

/** Worked out anew each time, so that hiding, striking and restoring hold with nothing to rewrite. */
export async function readStandings(
  db: Database,
  event: SavedEvent,
  { withHidden = false } = {},
): Promise<Pick<EventSnapshot, "players" | "standings">> {
  const { id, guildId, participants } = event;
  const state = event.viewFor(null);
  const named = participants.filter(({ userId }) => userId !== null);
  const listed = withHidden ? named : await listedAmong(db, guildId, named);
  const stored = guildId === null || state.rounds.length === 0 ? [] : await readEventRulings(db, guildId, id);
  const ruled = new Map(stored.map((row) => [`${row.game_id}/${row.user_id}`, row.counts === 1]));
  const placed = listed.filter(({ userId }) => ruled.get(`${id}/${userId}`) !== false);
  // Someone who has deleted their data has no row, but others keep the points that they won from them.
  const excluded = named.filter((player) => !placed.includes(player));
  function counts(round: number, seat: Seat): boolean | undefined {
    if (ruled.size === 0) return undefined;
    const table = state.rounds[round - 1]?.pairings.find((seats) => seats.includes(seat)) ?? [seat];
    return ruled.get(`${roundGameId(id, round, table)}/${participants[seat]?.userId}`);
  }
  const shown = new Map(
    placed.map(({ seat, name }) => [seat, { seat, name, presence: state.players[seat] ?? "in" }]),
  );
  const latest = new Map(state.rounds.at(-1)?.entries.map((entry) => [entry.seat, entry]));
  const ranked = standingsOf(state, { excluded: new Set(excluded.map(({ seat }) => seat)), counts });
  const rows = ranked.flatMap((standing) => {
    const player = shown.get(standing.seat);
    return player ? { ...standing, ...player, latest: latest.get(standing.seat) ?? null } : [];
  });
  return {
    players: [...shown.values()].filter(({ presence }) => isTakingPart(presence)),
    standings: withPlaces(rows),
  };
}

export async function publicPartOf(db: Database, event: SavedEvent): Promise<PublicEvent> {
  const { id, version, channelId, metadata } = event;
  const state = event.viewFor(null);
  const { setup, phase, reason, rounds } = state;
  const results = phase === "finished" ? await readResults(db, id) : [];
  const { players, standings } = await readStandings(db, event);
  const opener = openerOf(event);
  const unscored = new Set([...tablesOf(event).values()].flat());
  for (const { seat } of rounds.at(-1)?.entries ?? []) unscored.delete(seat);
  return {
    ...{ id, version, channelId, metadata, setup, phase, reason, players, standings },
    opener: players.find(({ seat }) => seat === opener?.seat)?.name ?? null,
    toCome: players.filter(({ seat, presence }) => presence === "in" && unscored.has(seat)).length,
    round: rounds.length,
    endsAt: phase === "round" ? Number(rounds.at(-1)?.startedAt) + setup.roundMs : phaseEndsAt(state),
    newChampions: results.flatMap((it) =>
      it.achievements.length > 0 ? (event.seatOf(it.userId) ?? []) : [],
    ),
  };
}

export function ownPartOf(actor: Actor, event: SavedEvent): OwnPart {
  const seat = event.seatOf(actor.userId);
  const { players, rounds, phase } = event.viewFor(null);
  const isDone = rounds.at(-1)?.entries.some((entry) => entry.seat === seat) ?? false;
  const [presence, isOrganiser] = [players[seat ?? -1] ?? null, mayOrganise(actor, event)];
  const isTheirStep =
    phase === "round" ? !isDone : isOrganiser || (phase === "paused" && isTakingPart(presence));
  const may = {
    moveOn: isTheirStep && (presence !== "removed" || isOrganiser),
    join: presence !== "in" && presence !== "removed",
    sitOut: presence === "in" && phase !== "lobby",
    leave: isTakingPart(presence),
    inviteGuests: isOrganiser && isOpenToGuests(event) && takesGuests(event),
  };
  const isUnposted = isOrganiser && event.status === "playing" && unposted.of(event) === true;
  return { seat, presence, mayOrganise: isOrganiser, isDone, isUnposted, may };
}

export async function snapshotOf(db: Database, actor: Actor, event: SavedEvent): Promise<EventSnapshot> {
  return { ...(await publicPartOf(db, event)), ...ownPartOf(actor, event) };
}

export async function readEvent(actor: Actor, id: string): Promise<EventSnapshot> {
  const event = await actor.backend.host.load(eventRules, id);
  requireOnlooker(actor, hostedEvent, event);
  return snapshotOf(actor.backend.db, actor, event);
}

/** Null while the event is in the same phase of the same round, which spares working out the standings. */
export async function readEventAfter(actor: Actor, seen: EventSnapshot): Promise<EventSnapshot | null> {
  const { phase, rounds } = (await actor.backend.host.load(eventRules, seen.id)).viewFor(null);
  return phase === seen.phase && rounds.length === seen.round ? null : readEvent(actor, seen.id);
}

export interface Champion {
  /** Several if they tied. */
  readonly names: readonly string[];
  /** The name of the game that was played. */
  readonly game: string;
}

/** The winner of the latest event on the actor's server. */
export async function readChampion({ backend, guildId }: Actor): Promise<Champion | null> {
  const id = guildId && (await latestEventOn(backend.db, guildId));
  const event = id && (await backend.host.load(eventRules, id).catch(nullIfUnreadable));
  if (!event) return null;
  const { standings } = await readStandings(backend.db, event);
  // A guest is on no leaderboard.
  const isMember = (seat: Seat): boolean => !isGuest(`${event.participants[seat]?.userId}`);
  const names = standings.filter(({ place, seat }) => place === 1 && isMember(seat)).map(({ name }) => name);
  return names.length > 0 ? { names, game: event.setup.game } : null;
}
