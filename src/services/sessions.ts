import type { GameTypes, Seat } from "../games/contract.ts";
import type { Draft } from "../host/draft.ts";
import type { SavedGame } from "../host/saved-game.ts";
import { Refusal } from "../refusal.ts";
import type { Database } from "../storage/database.ts";
import { markChanged } from "../storage/games.ts";
import { requireOnlooker, requirePlayer } from "./access.ts";
import type { Actor } from "./actor.ts";
import {
  asPublic,
  hasBegun,
  type Lobby,
  type Notes,
  readLobbyOrSession,
  readSession,
  type Session,
  seatIn,
  viewIn,
} from "./answers.ts";
import type { HostedGame } from "./hosted-game.ts";
import { notePlayed, wasPlayed } from "./numbered-requests.ts";
import { markSeen } from "./recent-games.ts";

// Looking at a game that has begun, and acting in it. Every game's moves go through `act`.

/**
 * - `finished`: the game was over already, so nothing was done.
 * - `stale`: it has moved on from the screen that was pressed, so nothing was done.
 */
export type CommonEvent = { readonly type: "finished" } | { readonly type: "stale" };

export interface ActionResult<T extends GameTypes = GameTypes, Facts = unknown, Event = never> {
  readonly session: Session<T, Facts>;
  readonly events: readonly (Event | CommonEvent)[];
}

/** A pure function that gives the front end's own state after an action, to be saved in the same commit. */
export type UiUpdate<T extends GameTypes, Event = never> = (action: {
  readonly ui: Notes;
  readonly seat: Seat | null;
  readonly before: T["view"];
  readonly after: T["view"];
  readonly events: readonly (Event | CommonEvent)[];
  readonly now: number;
}) => Notes;

type Action<T extends GameTypes, Event> = (
  draft: Draft<T>,
  view: T["view"],
) => Promise<readonly (Event | CommonEvent)[]>;

/** The actor's own view. It writes nothing. */
export async function look<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
): Promise<Session<T, Facts>> {
  const game = await actor.backend.host.load(hosted.rules, id);
  requirePlayer(actor, hosted, game);
  return readSession(actor.backend.db, actor, hosted, game);
}

/** As `look`, but null if the caller has no use for it, which spares reading its results and facts. */
export async function lookIf<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
  isWanted: (game: Pick<Session<T>, "view" | "ui">) => boolean,
): Promise<Session<T, Facts> | null> {
  const game = await actor.backend.host.load(hosted.rules, id);
  requirePlayer(actor, hosted, game);
  if (!isWanted({ view: viewIn(hosted, game, actor), ui: game.notes })) return null;
  return readSession(actor.backend.db, actor, hosted, game);
}

/** A shared game as the channel sees it. It writes nothing. */
export async function watch<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
): Promise<Lobby<T, Facts> | Session<T, Facts>> {
  const game = await actor.backend.host.load(hosted.rules, id);
  requireOnlooker(actor, hosted, game);
  const answer = await readLobbyOrSession(actor.backend.db, actor, hosted, game);
  return hasBegun(answer) ? asPublic(answer) : answer;
}

/** The actor's own view if they play in it, and otherwise the channel's. It writes nothing. */
export async function lookOrWatch<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
): Promise<Session<T, Facts>> {
  const game = await actor.backend.host.load(hosted.rules, id);
  const isOnlooker =
    hosted.modes[game.mode] !== "own" && (game.status === "playing" || game.status === "finished");
  (isOnlooker ? requireOnlooker : requirePlayer)(actor, hosted, game);
  return readSession(actor.backend.db, actor, hosted, game);
}

/** Reads the session for an answer that the actor will see, which makes it their current game. */
export function handOver<T extends GameTypes, Facts>(
  db: Database,
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  game: SavedGame<T>,
): Promise<Session<T, Facts>> {
  const seen = { id: game.id, sawEnd: hosted.isOver(viewIn(hosted, game, actor)) };
  return markSeen(db, actor, hosted.rules.name, seen, () => readSession(db, actor, hosted, game));
}

/** Does something in the actor's game, unless it is over for them, or this very request has been played. */
export async function act<T extends GameTypes, Facts, Event = never>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  { id, ui }: { readonly id: string; readonly ui?: UiUpdate<T, Event> },
  action: Action<T, Event>,
): Promise<ActionResult<T, Facts, Event>> {
  const { host, now } = actor.backend;
  let reportedTo: string | undefined;
  const result = await host.change<T, ActionResult<T, Facts, Event>>(hosted.rules, id, async (draft) => {
    requirePlayer(actor, hosted, draft);
    if (draft.hasLeft(actor.userId)) throw new Refusal({ code: "left-game" });
    const before = viewIn(hosted, draft, actor);
    const isOver = hosted.isOver(before);
    const { version } = draft;
    const run = wasPlayed(draft, actor) ? async () => [] : action;
    const events = isOver ? [{ type: "finished" } as const] : await run(draft, before);
    if (draft.version !== version) notePlayed(draft, actor);
    if (ui && !isOver) {
      const [seat, after] = [seatIn(hosted, draft, actor), viewIn(hosted, draft, actor)];
      draft.note(ui({ ui: draft.notes, seat, before, after, events, now: now() }));
    }
    reportedTo = !isOver && draft.status === "finished" ? hosted.reportsTo?.(draft.setup) : undefined;
    return async (db) => {
      if (reportedTo) await markChanged(db, reportedTo);
      return { session: await handOver(db, actor, hosted, draft), events };
    };
  });
  // The move is saved, so its answer neither waits for those screens nor fails with them.
  if (reportedTo) host.subscriptions.poll([reportedTo]).catch(() => null);
  return result;
}

/** Brings a game before its player, and plays nothing. */
export function touch<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
  ui?: UiUpdate<T>,
): Promise<ActionResult<T, Facts>> {
  return act<T, Facts>(actor, hosted, { id, ui }, async () => []);
}

/** Anyone in the channel joins a team with their first move. */
export function joinTeam<T extends GameTypes>(actor: Actor, hosted: HostedGame<T>, draft: Draft<T>): void {
  if (draft.seatOf(actor.userId) !== null) return;
  const most = hosted.shared?.seats(draft.setup) ?? 0;
  if (draft.participants.length >= most) throw new Refusal({ code: "team-full", most });
  draft.join(actor);
}
