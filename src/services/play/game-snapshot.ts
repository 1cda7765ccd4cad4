import { z } from "zod";
import type { GameTypes, Seat } from "../../games/contract.ts";
import { type Participant, type SavedGame, wasCalledOff } from "../../host/saved-game.ts";
import type { Database } from "../../storage/database.ts";
import { gameMetadata, type Metadata } from "../../storage/games/metadata.ts";
import { type RecordedResult, readResults } from "../../storage/leaderboards/results.ts";
import type { Actor } from "../actor.ts";
import { type RematchOffer, readRematchOffer } from "../notices/rematches.ts";
import { type HostedGame, mustFill } from "./hosted-game.ts";

// A game as the services answer with it: plain data, and all that its screens need.

export { nextGame } from "../../host/saved-game.ts";
export type { Metadata, Participant, RecordedResult };

/** Whether an action can be taken at once, or costs something that the player should confirm. Null if not at all. */
export type Permission = "free" | "confirm" | null;

/** Tells a lobby or start that was cancelled from a lobby that expired. */
export const wasCancelled = gameMetadata("cancelled", z.boolean());

export interface GameInfo<T extends GameTypes = GameTypes, Facts = unknown>
  extends Pick<
    SavedGame<T>,
    "id" | "metadata" | "mode" | "version" | "setup" | "channelId" | "deadlineAt" | "participants"
  > {
  readonly facts: Facts;
  /** How many people watch it on the live board. */
  readonly onlookers: number;
  /** When this was read. */
  readonly now: number;
}

export interface Lobby<T extends GameTypes = GameTypes, Facts = unknown> extends GameInfo<T, Facts> {
  readonly status: "lobby" | "expired" | "cancelled" | "called-off";
  /** Nobody can start it early: it begins when its last seat is taken. */
  readonly mustFill: boolean;
}

/** A game that has begun, as one viewer may see it. */
export interface GameSnapshot<T extends GameTypes = GameTypes, Facts = unknown> extends GameInfo<T, Facts> {
  readonly status: "playing" | "finished";
  /** Null for a spectator, and in a team, which shares one view. */
  readonly seat: Seat | null;
  readonly hasLeft: boolean;
  readonly view: T["view"];
  readonly publicView: T["view"];
  /** As they were stored. Empty until the game has finished. */
  readonly results: readonly RecordedResult[];
  readonly ownResult: RecordedResult | null;
  /** Set while a finished shared game has a rematch that is gathering or being played. */
  readonly rematchOffer: RematchOffer | null;
}

export function hasBegun<T extends GameTypes, Facts>(
  game: Lobby<T, Facts> | GameSnapshot<T, Facts>,
): game is GameSnapshot<T, Facts> {
  return game.status === "playing" || game.status === "finished";
}

/** The same game as the channel sees it. */
export function asPublic<T extends GameTypes, Facts>(
  snapshot: GameSnapshot<T, Facts>,
): GameSnapshot<T, Facts> {
  return { ...snapshot, seat: null, hasLeft: false, view: snapshot.publicView };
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
  return hosted.conceal?.(view, actor, game) ?? view;
}

function infoOf<T extends GameTypes, Facts>(
  actor: Actor,
  game: SavedGame<T>,
  facts: Facts,
): GameInfo<T, Facts> {
  const { id, mode, version, setup, channelId, deadlineAt, participants, metadata } = game;
  const [now, onlookers] = [actor.backend.now(), actor.backend.onlookers.of(id)];
  return { id, mode, version, setup, channelId, deadlineAt, participants, metadata, facts, onlookers, now };
}

export async function readSnapshot<T extends GameTypes, Facts>(
  db: Database,
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  game: SavedGame<T>,
): Promise<GameSnapshot<T, Facts>> {
  const status: GameSnapshot["status"] = game.status === "finished" ? "finished" : "playing";
  const results = status === "finished" ? await readResults(db, game.id, actor.guildId) : [];
  const ownResult = results.find(({ userId }) => userId === actor.userId) ?? null;
  const view = viewIn(hosted, game, actor);
  const info = infoOf(actor, game, (await hosted.readFacts?.(db, actor, game, ownResult, view)) as Facts);
  const seat = seatIn(hosted, game, actor);
  // In their own game, a player goes by the name that they have here.
  const isOwn = hosted.modes[game.mode] === "own" && seat !== null;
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
    rematchOffer:
      status === "finished" && hosted.modes[game.mode] !== "own" ? await readRematchOffer(db, game) : null,
  });
}

export async function readLobbyOrSnapshot<T extends GameTypes, Facts>(
  db: Database,
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  game: SavedGame<T>,
): Promise<Lobby<T, Facts> | GameSnapshot<T, Facts>> {
  if (game.status === "playing" || game.status === "finished") return readSnapshot(db, actor, hosted, game);
  const closedAs = wasCalledOff.of(game) ? "called-off" : wasCancelled.of(game) ? "cancelled" : "expired";
  const status = game.status === "lobby" ? "lobby" : closedAs;
  return {
    ...infoOf(actor, game, (await hosted.readFacts?.(db, actor, game, null)) as Facts),
    status,
    mustFill: mustFill(hosted, game),
  };
}
