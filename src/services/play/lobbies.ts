import { isGuest } from "../../common/guests.ts";
import { Refusal, type TeamLimit } from "../../common/refusal.ts";
import type { GameTypes } from "../../games/contract.ts";
import type { Draft } from "../../host/draft.ts";
import { gamesOpenedBy } from "../../storage/games/seats.ts";
import type { Actor } from "../actor.ts";
import { eventRound } from "../events/round-games.ts";
import { noteGuestSwitch, takesGuests } from "../guests/allowed.ts";
import { guestsToSeat, requireGuestMayRematch } from "../guests/rematches.ts";
import { noteFrontEnd } from "../notices/public-message.ts";
import {
  loadIfThere,
  openGames,
  requireAudience,
  requireOnlooker,
  requireOver,
  requireServer,
} from "./access.ts";
import { pressStamp, refuseDoublePress, startPress } from "./double-press.ts";
import {
  type GameSnapshot,
  type Lobby,
  type Metadata,
  nextGame,
  readLobbyOrSnapshot,
  wasCancelled,
} from "./game-snapshot.ts";
import type { HostedGame, OnSeated, SharedRules, SharedTerms } from "./hosted-game.ts";
import { modesWith, mustFill } from "./hosted-game.ts";
import { noteChannel, reachesLobby } from "./known-channels.ts";
import { notePresent, seatsAway } from "./presence.ts";
import { markSeen } from "./recent-games.ts";
import { wasReopened } from "./retract.ts";

// Games for several people: opening one, gathering in its lobby, and playing again.

const mostGamesOfAKind = 10;

/** A snapshot in it is the actor's own view. */
export type SharedGame<T extends GameTypes = GameTypes, Facts = unknown> =
  Lobby<T, Facts> | GameSnapshot<T, Facts>;

export interface OpenOptions {
  readonly metadata?: Metadata;
  readonly request?: string;
}

function rulesOf<T extends GameTypes>({ shared }: HostedGame<T>): SharedRules<T> {
  if (!shared) throw new Refusal({ code: "not-understood" });
  return shared;
}

/** Call this before changing a game: it loads other games, so inside a change two players could deadlock. */
async function isAtLimit(actor: Actor, hosted: HostedGame): Promise<boolean> {
  const modes = modesWith(hosted, "lobby");
  return (await openGames(actor, hosted, modes)).length >= mostGamesOfAKind;
}

/** Only the games that the actor opened count: a team never times out, and whoever joined it cannot end it. */
export async function teamLimit({ backend, userId }: Actor, hosted: HostedGame): Promise<TeamLimit | null> {
  const modes = modesWith(hosted, "team");
  const opened = modes.length > 0 ? await gamesOpenedBy(backend.db, userId, hosted.rules.name, modes) : [];
  const [idlest] = opened;
  return idlest && opened.length >= mostGamesOfAKind
    ? { code: "too-many-teams", most: mostGamesOfAKind, idlest }
    : null;
}

function tooManyGames(): Refusal {
  return new Refusal({ code: "too-many-games", most: mostGamesOfAKind });
}

async function prepare<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  draft: Draft<T>,
  { invited, metadata: fromTerms, onSeated, atLimit }: SharedTerms<T> & { readonly atLimit: boolean },
  { metadata, request }: OpenOptions,
): Promise<Draft<T>> {
  const needsOthers = invited !== undefined || !rulesOf(hosted).fillSeats;
  requireAudience(actor, needsOthers);
  const isTeam = hosted.modes[draft.mode] === "team";
  if (atLimit && !isTeam) throw tooManyGames();
  const tooManyTeams = isTeam && (await teamLimit(actor, hosted));
  if (tooManyTeams) throw new Refusal(tooManyTeams);
  draft.join(actor);
  noteFrontEnd(actor, draft);
  noteChannel(actor, draft);
  onSeated?.(draft, 0);
  await noteGuestSwitch(actor.backend, draft);
  if (invited && (takesGuests(draft) || !isGuest(invited.userId))) draft.join(invited, { invited: true });
  draft.setMetadata({ ...metadata, ...fromTerms, ...startPress.entry(pressStamp(actor, request)) });
  if (isTeam) {
    await draft.begin();
    markSeen(actor, hosted, draft);
  }
  return draft;
}

/** A team's game is ready at once, and any other waits in its lobby. */
export function openShared<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  terms: SharedTerms<T>,
  options: OpenOptions = {},
): Promise<SharedGame<T, Facts>> {
  const { backend, guildId, channelId } = actor;
  return backend.starts.run(actor.userId, async () => {
    const earlier = options.request === undefined ? [] : await openGames(actor, hosted, [terms.mode]);
    for (const game of earlier) refuseDoublePress(actor, options.request, startPress.of(game));
    const atLimit = await isAtLimit(actor, hosted);
    return backend.host.create(
      hosted.rules,
      { ...terms, guildId, channelId },
      (draft) => prepare(actor, hosted, draft, { ...terms, atLimit }, options),
      (db, game) => readLobbyOrSnapshot(db, actor, hosted, game),
    );
  });
}

/** Runs `edit` only while the lobby is open. Otherwise the game is just answered with as it is. */
function changeLobby<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
  edit: (lobby: Draft<T>) => Promise<void> | void,
  isAdmitted = false,
): Promise<SharedGame<T, Facts>> {
  return actor.backend.host.change(
    hosted.rules,
    id,
    async (draft) => {
      if (!isAdmitted && !reachesLobby(actor, draft)) requireOnlooker(actor, hosted, draft);
      if (hosted.modes[draft.mode] !== "lobby") throw new Refusal({ code: "not-understood" });
      noteFrontEnd(actor, draft);
      if (draft.status === "lobby") await edit(draft);
      else if (draft.status !== "closed" && draft.seatOf(actor.userId) === null)
        throw new Refusal({ code: "lobby-begun" });
      // A press on the old lobby did not begin this game, and so must never take it back.
      else draft.setMetadata(wasReopened.entry(true));
      return draft;
    },
    (db, game) => readLobbyOrSnapshot(db, actor, hosted, game),
  );
}

function begin<T extends GameTypes>(actor: Actor, hosted: HostedGame<T>, lobby: Draft<T>): Promise<void> {
  const away = seatsAway(actor, lobby);
  if (away.length > 0) hosted.shared?.onAway?.(lobby, away);
  return lobby.begin();
}

async function beginIfFull<T extends GameTypes>(
  actor: Actor,
  hosted: HostedGame<T>,
  lobby: Draft<T>,
): Promise<void> {
  const { seats, beginsWhenFull } = rulesOf(hosted);
  const seated = lobby.participants.filter(({ invited }) => !invited).length;
  if (beginsWhenFull && seated === seats(lobby.setup)) await begin(actor, hosted, lobby);
}

function takeSeat<T extends GameTypes>(
  actor: Actor,
  hosted: HostedGame<T>,
  lobby: Draft<T>,
  atLimit: boolean,
  onSeated?: OnSeated<T>,
): Promise<void> {
  if (lobby.seatOf(actor.userId) !== null) throw new Refusal({ code: "already-joined" });
  const invited = lobby.participants.find((participant) => participant.invited);
  if (invited && invited.userId !== actor.userId) throw new Refusal({ code: "seat-reserved" });
  if (!invited && lobby.participants.length >= rulesOf(hosted).seats(lobby.setup))
    throw new Refusal({ code: "lobby-full" });
  if (atLimit) throw tooManyGames();
  lobby.join(actor);
  noteChannel(actor, lobby);
  onSeated?.(lobby, invited?.seat ?? lobby.participants.length - 1);
  return beginIfFull(actor, hosted, lobby);
}

/** With `onSeated`, someone who has a seat already only changes their choice. */
export function joinLobby<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
  onSeated?: OnSeated<T>,
): Promise<SharedGame<T, Facts>> {
  return actor.backend.starts.run(actor.userId, async () => {
    const atLimit = await isAtLimit(actor, hosted);
    return changeLobby(actor, hosted, id, (lobby) => {
      const seat = lobby.seatOf(actor.userId);
      return onSeated && seat !== null
        ? onSeated(lobby, seat)
        : takeSeat(actor, hosted, lobby, atLimit, onSeated);
    });
  });
}

/** The lobby closes if its opener leaves, or the one whom they challenged. */
function giveUpSeat({ userId }: Actor, { shared }: HostedGame, lobby: Draft): void {
  const participant = lobby.participants.find((other) => other.userId === userId);
  if (!participant) throw new Refusal({ code: "not-joined" });
  if (participant.seat === 0 || participant.invited) {
    lobby.setMetadata(wasCancelled.entry(true));
    lobby.closeLobby();
  } else {
    shared?.onLeaving?.(lobby, participant.seat);
    lobby.leave(userId);
  }
}

export function leaveLobby<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
): Promise<SharedGame<T, Facts>> {
  return changeLobby(actor, hosted, id, (lobby) => giveUpSeat(actor, hosted, lobby));
}

/** Changes a lobby. Only its opener may. */
export function arrangeLobby<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
  edit: (lobby: Draft<T>) => Promise<void> | void,
): Promise<SharedGame<T, Facts>> {
  return changeLobby(actor, hosted, id, async (lobby) => {
    if (lobby.seatOf(actor.userId) !== 0) throw new Refusal({ code: "opener-only" });
    notePresent(actor, lobby);
    await edit(lobby);
    if (lobby.status === "lobby") await beginIfFull(actor, hosted, lobby);
  });
}

export function beginLobby<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
): Promise<SharedGame<T, Facts>> {
  const { fillSeats } = rulesOf(hosted);
  return arrangeLobby(actor, hosted, id, (lobby) => {
    const isWaiting = lobby.participants.some(({ invited }) => invited);
    if (isWaiting || mustFill(hosted, lobby) || (!fillSeats && lobby.participants.length < 2))
      throw new Refusal({ code: "too-few-players" });
    fillSeats?.(lobby);
    return begin(actor, hosted, lobby);
  });
}

/**
 * For a player who is deleting their data: takes them out of a lobby or a shared game, and leaves nothing of them
 * in it. A team plays on, unless they are all of it.
 */
export async function withdraw(actor: Actor, hosted: HostedGame, id: string): Promise<void> {
  await actor.backend.host.change(hosted.rules, id, async (draft) => {
    // Screens are redrawn after every commit, so a separate one for the erasure would first show the player's name.
    draft.erased = actor.userId;
    const playsOn = hosted.modes[draft.mode] === "team" && draft.participants.length > 1;
    if (draft.status === "lobby") giveUpSeat(actor, hosted, draft);
    else if (draft.status === "playing" && hosted.shared?.isCalledOffByLeaving?.(draft.viewFor(null)))
      draft.callOff();
    else if (!playsOn) await draft.play(actor, hosted.leavingMove);
    // Only a new version records the notices that take their name off the game's messages.
    if (!draft.hasNewVersion) draft.redraw();
  });
}

interface OpenRematch<T extends GameTypes> {
  readonly lobbyId: string;
  readonly onSeated?: OnSeated<T>;
}

/**
 * A finished game has one rematch at a time, however many ask. The first press opens it, and each
 * later one joins it: a timed, rated match needs everyone to be there.
 */
export function rematch<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  finishedId: string,
  metadata?: Metadata,
): Promise<{ readonly game: SharedGame<T, Facts>; readonly isNew: boolean }> {
  const { backend, guildId, channelId } = actor;
  return backend.starts.run(actor.userId, async () => {
    const atLimit = await isAtLimit(actor, hosted);
    const next = await backend.host.change(
      hosted.rules,
      finishedId,
      async (finished): Promise<Draft<T> | OpenRematch<T>> => {
        requireOnlooker(actor, hosted, finished);
        requireServer(actor, finished);
        requireOver(actor, hosted, finished);
        if (eventRound.of(finished)) throw new Refusal({ code: "not-understood" });
        await requireGuestMayRematch(actor, finished);
        const terms = rulesOf(hosted).rematch(finished, actor);
        const id = nextGame.of(finished);
        const earlier = id ? await loadIfThere(actor, hosted, id) : null;
        if (earlier?.status === "lobby" && earlier.seatOf(actor.userId) === null)
          return { lobbyId: earlier.id, onSeated: terms.onSeated };
        if (earlier?.status === "lobby" || earlier?.status === "playing")
          throw new Refusal({ code: "already-rematched" });
        const place = { guildId, channelId: actor.guestOf ? finished.channelId : channelId };
        const lobby = finished.createNext({ ...terms, ...place });
        await prepare(actor, hosted, lobby, { ...terms, atLimit }, { metadata });
        if (terms.invited || !takesGuests(lobby)) return lobby;
        for (const guest of await guestsToSeat(actor, hosted, finished)) {
          lobby.join(guest);
          terms.onSeated?.(lobby, lobby.participants.length - 1);
        }
        await beginIfFull(actor, hosted, lobby);
        return lobby;
      },
      async (db, edited) => ("lobbyId" in edited ? edited : readLobbyOrSnapshot(db, actor, hosted, edited)),
    );
    if (!("lobbyId" in next)) return { game: next, isNew: true };
    const game = await changeLobby(
      actor,
      hosted,
      next.lobbyId,
      (lobby) => takeSeat(actor, hosted, lobby, atLimit, next.onSeated),
      true,
    );
    return { game, isNew: false };
  });
}
