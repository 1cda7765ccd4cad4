import type { GameTypes, Seat } from "../games/contract.ts";
import type { Notes, Participant, SavedGame } from "../host/saved-game.ts";
import type { Database } from "../storage/database.ts";
import { type RecordedResult, readResults } from "../storage/results.ts";
import type { Actor } from "./actor.ts";
import type { HostedGame } from "./hosted-game.ts";

// A game as the services answer with it: plain data, and all that its screens need.

export type { Notes, Participant, RecordedResult };

export interface GameInfo<T extends GameTypes = GameTypes, Facts = unknown>
  extends Pick<
    SavedGame<T>,
    "id" | "mode" | "version" | "setup" | "channelId" | "deadlineAt" | "participants"
  > {
  /** What the front end has had saved with the game. */
  readonly ui: Notes;
  readonly facts: Facts;
  /** When this was read. */
  readonly now: number;
}

export interface Lobby<T extends GameTypes = GameTypes, Facts = unknown> extends GameInfo<T, Facts> {
  readonly status: "lobby" | "expired" | "cancelled";
}

/** A game that has begun, as one viewer may see it. */
export interface Session<T extends GameTypes = GameTypes, Facts = unknown> extends GameInfo<T, Facts> {
  readonly status: "playing" | "finished";
  /** Null for a spectator, and in a team, which shares one view. */
  readonly seat: Seat | null;
  readonly hasLeft: boolean;
  readonly view: T["view"];
  readonly publicView: T["view"];
  /** As they were stored. Empty until the game has finished. */
  readonly results: readonly RecordedResult[];
  readonly ownResult: RecordedResult | null;
}

export function hasBegun<T extends GameTypes, Facts>(
  game: Lobby<T, Facts> | Session<T, Facts>,
): game is Session<T, Facts> {
  return game.status === "playing" || game.status === "finished";
}

/** The same game as the channel sees it. */
export function asPublic<T extends GameTypes, Facts>(session: Session<T, Facts>): Session<T, Facts> {
  return { ...session, seat: null, hasLeft: false, view: session.publicView };
}

export function seatIn(hosted: HostedGame, game: SavedGame, { userId }: Actor): Seat | null {
  return hosted.modes[game.mode] === "team" ? null : game.seatOf(userId);
}

export function viewIn<T extends GameTypes>(
  hosted: HostedGame<T>,
  game: SavedGame<T>,
  actor: Actor,
): T["view"] {
  const view = game.viewFor(seatIn(hosted, game, actor) === null ? null : actor.userId);
  return hosted.conceal?.(view, actor.backend.today()) ?? view;
}

function infoOf<T extends GameTypes, Facts>(
  actor: Actor,
  game: SavedGame<T>,
  facts: Facts,
): GameInfo<T, Facts> {
  const { id, mode, version, setup, channelId, deadlineAt, participants, notes: ui } = game;
  const now = actor.backend.now();
  return { id, mode, version, setup, channelId, deadlineAt, participants, ui, facts, now };
}

export async function readSession<T extends GameTypes, Facts>(
  db: Database,
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  game: SavedGame<T>,
): Promise<Session<T, Facts>> {
  const status: Session["status"] = game.status === "finished" ? "finished" : "playing";
  const results = status === "finished" ? await readResults(db, game.id) : [];
  const ownResult = results.find(({ userId }) => userId === actor.userId) ?? null;
  const info = infoOf(actor, game, await hosted.readFacts(db, actor, game, ownResult));
  const seat = seatIn(hosted, game, actor);
  const view = viewIn(hosted, game, actor);
  // Someone's own game has no other viewers, so its player goes by the name that they have here.
  const isOwn = hosted.modes[game.mode] === "own";
  const name = actor.nickname ?? actor.name;
  return Object.assign(info, {
    participants: isOwn ? info.participants.map((player) => ({ ...player, name })) : info.participants,
    status,
    seat,
    hasLeft: game.hasLeft(actor.userId),
    view,
    publicView: seat === null || isOwn ? view : game.viewFor(null),
    results,
    ownResult,
  });
}

export async function readLobbyOrSession<T extends GameTypes, Facts>(
  db: Database,
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  game: SavedGame<T>,
): Promise<Lobby<T, Facts> | Session<T, Facts>> {
  if (game.status === "playing" || game.status === "finished") return readSession(db, actor, hosted, game);
  const status = game.status === "lobby" ? "lobby" : game.notes.cancelled ? "cancelled" : "expired";
  return { ...infoOf(actor, game, await hosted.readFacts(db, actor, game, null)), status };
}
