import { LRUCache } from "lru-cache";
import { nullIfUnreadable } from "../../common/refusal.ts";
import { yieldToEventLoop } from "../../common/yield.ts";
import type { Seat } from "../../games/contract.ts";
import { eventRules } from "../../games/events/game.ts";
import { readStatuses } from "../../storage/events/index.ts";
import type { Actor, Backend } from "../actor.ts";
import { requireOnlooker, requireServer } from "../play/access.ts";
import { gameOfEvents, hostedEvent, type SavedEvent } from "./hosted.ts";
import { type EventSnapshot, ownPartOf, type PublicEvent, publicPartOf } from "./reading.ts";
import { tablesOf } from "./round-games.ts";

// An event for pages. They poll, as they show the progress of up to 200 games, whose moves do not change the event.
// They share their reads, so 200 pages cost little more than one.

export interface GameInPlay {
  readonly gameId: string;
  /** From 0 to 1. */
  readonly progress: number;
}

type GamesInPlay = ReadonlyMap<Seat, GameInPlay>;

async function readGamesInPlay(backend: Backend, event: SavedEvent): Promise<GamesInPlay> {
  const inPlay = new Map<Seat, GameInPlay>();
  if (event.viewFor(null).phase !== "round") return inPlay;
  const { rules, events } = gameOfEvents(backend, event.setup.game);
  const tables = tablesOf(event);
  for (const [gameId, status] of await readStatuses(backend.db, [...tables.keys()])) {
    if (status !== "playing") continue;
    await yieldToEventLoop();
    const game = await backend.host.load(rules, gameId).catch(nullIfUnreadable);
    if (game)
      for (const seat of tables.get(gameId) ?? [])
        inPlay.set(seat, { gameId, progress: events.progress(game) });
  }
  return inPlay;
}

interface SharedRead {
  readonly event: SavedEvent;
  readonly shown: PublicEvent;
}

export class EventReader {
  readonly #events: LRUCache<string, SharedRead>;
  readonly #games: LRUCache<string, GamesInPlay, SavedEvent>;

  constructor(backend: Backend) {
    this.#events = new LRUCache({
      max: 100,
      ttl: 500,
      ignoreFetchAbort: true,
      async fetchMethod(id) {
        const event = await backend.host.load(eventRules, id);
        return { event, shown: await publicPartOf(backend.db, event) };
      },
    });
    this.#games = new LRUCache({
      max: 100,
      ttl: 2000,
      ignoreFetchAbort: true,
      fetchMethod: (_, __, { context }) => readGamesInPlay(backend, context),
    });
  }

  /** For after a change, so that its maker's next read shows it. */
  forget(id: string): void {
    this.#events.delete(id);
  }

  async read(actor: Actor, id: string): Promise<EventSnapshot> {
    const { event, shown } = await this.#events.forceFetch(id);
    requireOnlooker(actor, hostedEvent, event);
    requireServer(actor, event);
    return { ...shown, ...ownPartOf(actor, event) };
  }

  /** By seat, the games of the round that are being played. Call `read` first: this checks no access. */
  async gamesInPlay(id: string): Promise<GamesInPlay> {
    const { event, shown } = await this.#events.forceFetch(id);
    return this.#games.forceFetch(`${id}/${shown.round}/${shown.phase}`, { context: event });
  }
}
