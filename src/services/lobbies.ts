import type { GameTypes } from "../games/contract.ts";
import type { Draft } from "../host/draft.ts";
import type { ReadAnswer } from "../host/host.ts";
import { Refusal, type TeamLimit } from "../refusal.ts";
import { gamesOpenedBy } from "../storage/seats.ts";
import { loadIfThere, openGames, requireAudience, requireOnlooker, requireOver } from "./access.ts";
import type { Actor } from "./actor.ts";
import { type Lobby, type Notes, readLobbyOrSession, type Session } from "./answers.ts";
import type { HostedGame, OnSeated, SharedRules, SharedTerms } from "./hosted-game.ts";
import { isRepeat, stamp } from "./repeats.ts";
import { handOver } from "./sessions.ts";

// Games for several people: opening one, gathering in its lobby, and playing again.

const mostGamesOfAKind = 10;

/** A session in it is the actor's own view. */
export type SharedGame<T extends GameTypes = GameTypes, Facts = unknown> =
  Lobby<T, Facts> | Session<T, Facts>;

export interface OpenOptions {
  readonly ui?: Notes;
  readonly request?: string;
}

function rulesOf<T extends GameTypes>({ shared }: HostedGame<T>): SharedRules<T> {
  if (!shared) throw new Refusal({ code: "not-understood" });
  return shared;
}

/** Counted before a game is locked to be changed: two players who each hold one could wait for each other. */
async function isAtLimit(actor: Actor, hosted: HostedGame): Promise<boolean> {
  const modes = Object.keys(hosted.modes).filter((mode) => hosted.modes[mode] === "lobby");
  return (await openGames(actor, hosted, modes)).length >= mostGamesOfAKind;
}

/** Only the games that the actor opened count: a team never times out, and whoever joined it cannot end it. */
export async function teamLimit({ backend, userId }: Actor, hosted: HostedGame): Promise<TeamLimit | null> {
  const modes = Object.keys(hosted.modes).filter((mode) => hosted.modes[mode] === "team");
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
  { invited, notes, onSeated, atLimit }: SharedTerms<T> & { readonly atLimit: boolean },
  { ui, request }: OpenOptions,
): Promise<ReadAnswer<SharedGame<T, Facts>>> {
  const needsOthers = invited !== undefined || !rulesOf(hosted).fillSeats;
  requireAudience(actor, needsOthers);
  const isTeam = hosted.modes[draft.mode] === "team";
  if (atLimit && !isTeam) throw tooManyGames();
  const tooManyTeams = isTeam && (await teamLimit(actor, hosted));
  if (tooManyTeams) throw new Refusal(tooManyTeams);
  draft.join(actor);
  onSeated?.(draft, 0);
  if (invited) draft.join(invited, { invited: true });
  draft.note({ ...ui, ...notes, request: stamp(actor, request) });
  if (isTeam) await draft.begin();
  return (db) => (isTeam ? handOver : readLobbyOrSession)(db, actor, hosted, draft);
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
    if (earlier.some(({ notes }) => isRepeat(actor, options.request, notes.request)))
      throw new Refusal({ code: "already-posted" });
    const atLimit = await isAtLimit(actor, hosted);
    return backend.host.create(hosted.rules, { ...terms, guildId, channelId }, (draft) =>
      prepare(actor, hosted, draft, { ...terms, atLimit }, options),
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
  return actor.backend.host.change(hosted.rules, id, async (draft) => {
    if (!isAdmitted) requireOnlooker(actor, hosted, draft);
    if (hosted.modes[draft.mode] !== "lobby") throw new Refusal({ code: "not-understood" });
    if (draft.status === "lobby") await edit(draft);
    else if (draft.status !== "closed" && draft.seatOf(actor.userId) === null)
      throw new Refusal({ code: "lobby-begun" });
    // A press on the old lobby did not begin this game, and so must never take it back.
    else draft.note({ isReopened: true });
    return (db) => readLobbyOrSession(db, actor, hosted, draft);
  });
}

async function beginIfFull<T extends GameTypes>(hosted: HostedGame<T>, lobby: Draft<T>): Promise<void> {
  const { seats, beginsWhenFull } = rulesOf(hosted);
  const seated = lobby.participants.filter(({ invited }) => !invited).length;
  if (beginsWhenFull && seated === seats(lobby.setup)) await lobby.begin();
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
  onSeated?.(lobby, invited?.seat ?? lobby.participants.length - 1);
  return beginIfFull(hosted, lobby);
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
    lobby.note({ cancelled: true });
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

/** For its opener alone. */
export function arrangeLobby<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
  edit: (lobby: Draft<T>) => Promise<void> | void,
): Promise<SharedGame<T, Facts>> {
  return changeLobby(actor, hosted, id, async (lobby) => {
    if (lobby.seatOf(actor.userId) !== 0) throw new Refusal({ code: "opener-only" });
    await edit(lobby);
    if (lobby.status === "lobby") await beginIfFull(hosted, lobby);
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
    if (isWaiting || (!fillSeats && lobby.participants.length < 2))
      throw new Refusal({ code: "too-few-players" });
    fillSeats?.(lobby);
    return lobby.begin();
  });
}

/** Takes the actor out of a lobby or a game, with no question asked. A team plays on, unless they are all of it. */
export async function withdraw(actor: Actor, hosted: HostedGame, id: string): Promise<void> {
  await actor.backend.host.change(hosted.rules, id, async (draft) => {
    const playsOn = hosted.modes[draft.mode] === "team" && draft.participants.length > 1;
    if (draft.status === "lobby") giveUpSeat(actor, hosted, draft);
    else if (!playsOn) await draft.play(actor, hosted.leavingMove);
    return async () => null;
  });
}

interface OpenRematch<T extends GameTypes> {
  readonly lobbyId: string;
  readonly onSeated?: OnSeated<T>;
}

/**
 * However many ask, a finished game has one rematch until that has ended too. The first press opens it, and each
 * later one joins it: a timed, rated match needs everyone to be there.
 */
export function rematch<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  finishedId: string,
  ui?: Notes,
): Promise<{ readonly game: SharedGame<T, Facts>; readonly isNew: boolean }> {
  const { backend, guildId, channelId } = actor;
  return backend.starts.run(actor.userId, async () => {
    const atLimit = await isAtLimit(actor, hosted);
    const next = await backend.host.change<T, SharedGame<T, Facts> | OpenRematch<T>>(
      hosted.rules,
      finishedId,
      async (finished) => {
        requireOnlooker(actor, hosted, finished);
        requireOver(actor, hosted, finished);
        const terms = rulesOf(hosted).rematch(finished, actor);
        const { rematch: id } = finished.notes;
        const earlier = typeof id === "string" ? await loadIfThere(actor, hosted, id) : null;
        if (earlier?.status === "lobby" && earlier.seatOf(actor.userId) === null)
          return async () => ({ lobbyId: earlier.id, onSeated: terms.onSeated });
        if (earlier?.status === "lobby" || earlier?.status === "playing")
          throw new Refusal({ code: "already-rematched" });
        return prepare(
          actor,
          hosted,
          finished.createNext({ ...terms, guildId, channelId }),
          { ...terms, atLimit },
          { ui },
        );
      },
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
