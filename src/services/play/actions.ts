import { Refusal } from "../../common/refusal.ts";
import type { GameTypes } from "../../games/contract.ts";
import type { Draft } from "../../host/draft.ts";
import type { Read } from "../../host/host.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import type { Actor } from "../actor.ts";
import { showUp } from "../events/round-games.ts";
import { noteFrontEnd } from "../notices/public-message.ts";
import { requireOnlooker, requirePlayer } from "./access.ts";
import {
  asPublic,
  type GameSnapshot,
  hasBegun,
  type Lobby,
  readLobbyOrSnapshot,
  readSnapshot,
  viewIn,
} from "./game-snapshot.ts";
import type { HostedGame } from "./hosted-game.ts";
import { savedEvents, savePlayed, wasPlayed } from "./idempotency.ts";
import { markSeen } from "./recent-games.ts";

// Looking at a game that has begun, and acting in it. Every game's moves go through `act`.

/**
 * - `finished`: the game was over already, so nothing was done.
 * - `stale`: it has moved on from the screen that was pressed, so nothing was done.
 */
export type CommonEvent = { readonly type: "finished" } | { readonly type: "stale" };

export interface ActionResult<T extends GameTypes = GameTypes, Facts = unknown, Event = never> {
  readonly snapshot: GameSnapshot<T, Facts>;
  readonly events: readonly (Event | CommonEvent)[];
}

/** What an edit hands on to `readResult`. */
export interface Edited<T extends GameTypes, Event> {
  readonly game: SavedGame<T>;
  readonly events: readonly (Event | CommonEvent)[];
}

type Action<T extends GameTypes, Event> = (
  draft: Draft<T>,
  view: T["view"],
) => Promise<readonly (Event | CommonEvent)[]>;

/** The actor's own view. It writes nothing. */
export async function playerView<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
): Promise<GameSnapshot<T, Facts>> {
  const game = await actor.backend.host.load(hosted.rules, id);
  requirePlayer(actor, hosted, game);
  return readSnapshot(actor.backend.db, actor, hosted, game);
}

/** As `playerView`, but null if the caller has no use for it, which spares reading its results and facts. */
export async function playerViewIf<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
  isWanted: (game: Pick<GameSnapshot<T>, "view" | "metadata">) => boolean,
): Promise<GameSnapshot<T, Facts> | null> {
  const game = await actor.backend.host.load(hosted.rules, id);
  requirePlayer(actor, hosted, game);
  if (!isWanted({ view: viewIn(hosted, game, actor), metadata: game.metadata })) return null;
  return readSnapshot(actor.backend.db, actor, hosted, game);
}

/** A shared game as the channel sees it. It writes nothing. */
export async function publicView<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
): Promise<Lobby<T, Facts> | GameSnapshot<T, Facts>> {
  const game = await actor.backend.host.load(hosted.rules, id);
  requireOnlooker(actor, hosted, game);
  const answer = await readLobbyOrSnapshot(actor.backend.db, actor, hosted, game);
  return hasBegun(answer) ? asPublic(answer) : answer;
}

/** The actor's own view if they play in it, and otherwise the channel's. It writes nothing. */
export async function playerOrPublicView<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
): Promise<GameSnapshot<T, Facts>> {
  const game = await actor.backend.host.load(hosted.rules, id);
  const isOnlooker =
    hosted.modes[game.mode] !== "own" && (game.status === "playing" || game.status === "finished");
  (isOnlooker ? requireOnlooker : requirePlayer)(actor, hosted, game);
  return readSnapshot(actor.backend.db, actor, hosted, game);
}

export function readResult<T extends GameTypes, Facts, Event>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
): Read<Edited<T, Event>, ActionResult<T, Facts, Event>> {
  return async (db, { game, events }) => ({ snapshot: await readSnapshot(db, actor, hosted, game), events });
}

/** Does something in the actor's game, unless it is over for them, or this very request has been played. */
export function act<T extends GameTypes, Facts, Event = never>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
  action: Action<T, Event>,
): Promise<ActionResult<T, Facts, Event>> {
  async function edit(draft: Draft<T>): Promise<Edited<T, Event>> {
    requirePlayer(actor, hosted, draft);
    noteFrontEnd(actor, draft);
    // `readSnapshot` takes the player's name from the actor.
    draft.showsNoNames = hosted.modes[draft.mode] === "own";
    const isResent = wasPlayed(draft, actor);
    if (draft.hasLeft(actor.userId) && !isResent) throw new Refusal({ code: "left-game" });
    const before = viewIn(hosted, draft, actor);
    const wasOver = hosted.isOver(before);
    if (!wasOver) showUp(actor, hosted, draft);
    const { version } = draft;
    const run = isResent ? async () => savedEvents(draft, actor) as readonly Event[] : action;
    const events = wasOver ? [{ type: "finished" } as const] : await run(draft, before);
    if (draft.version !== version) savePlayed(draft, actor, events);
    if (!wasOver && draft.status === "finished") draft.reportsTo = hosted.reportsTo?.(draft.setup);
    markSeen(actor, hosted, draft);
    return { game: draft, events };
  }
  return actor.backend.host.change(hosted.rules, id, edit, readResult(actor, hosted));
}

/** Makes a game the actor's current one, and plays nothing. `edit` may set its metadata, unless it is over. */
export function touch<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
  edit?: (draft: Draft<T>, view: T["view"]) => void,
): Promise<ActionResult<T, Facts>> {
  return act<T, Facts>(actor, hosted, id, async (draft, view) => {
    edit?.(draft, view);
    return [];
  });
}

/** Anyone in the channel joins a team with their first move. */
export function joinTeam<T extends GameTypes>(actor: Actor, hosted: HostedGame<T>, draft: Draft<T>): void {
  if (draft.seatOf(actor.userId) !== null) return;
  const most = hosted.shared?.seats(draft.setup) ?? 0;
  if (draft.participants.length >= most) throw new Refusal({ code: "team-full", most });
  draft.join(actor);
}
