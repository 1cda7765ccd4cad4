import type { Logger } from "pino";
import { chunks } from "../games/lists.ts";
import type { Database } from "../storage/database.ts";
import { readVersions } from "../storage/games.ts";
import type { SavedGame } from "./saved-game.ts";

/** It may be told of one version more than once. */
export type ChangeListener = (version: number) => Promise<void> | void;

const idsInOneQuery = 500;

/** Tells listeners when a game's version changes, in this process or another. */
export class Subscriptions {
  readonly #db: Database;
  readonly #logger: Logger;
  readonly #listeners = new Map<string, Set<ChangeListener>>();
  readonly #saveListeners = new Set<(game: SavedGame) => void>();

  constructor(db: Database, logger: Logger) {
    this.#db = db;
    this.#logger = logger;
  }

  /** Returns the function that ends the subscription. */
  subscribe(gameId: string, listener: ChangeListener): () => void {
    const listeners = this.#listeners.get(gameId) ?? new Set();
    this.#listeners.set(gameId, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(gameId);
    };
  }

  /** Tells of every new version that this process saves, of any game. */
  onSaved(listener: (game: SavedGame) => void): void {
    this.#saveListeners.add(listener);
  }

  saved(game: SavedGame): void {
    for (const listener of this.#saveListeners) listener(game);
    void this.announce(game.id, game.version);
  }

  async announce(gameId: string, version: number): Promise<void> {
    const told = [...(this.#listeners.get(gameId) ?? [])].map(async (listener) => listener(version));
    for (const outcome of await Promise.allSettled(told))
      if (outcome.status === "rejected")
        this.#logger.error({ err: outcome.reason, gameId }, "A listener failed");
  }

  /** Announces the stored versions, which is how another process's changes arrive. */
  async poll(gameIds: readonly string[] = [...this.#listeners.keys()]): Promise<void> {
    for (const ids of chunks(gameIds, idsInOneQuery)) {
      const games = await readVersions(this.#db, ids);
      await Promise.all(games.map(({ id, version }) => this.announce(id, version)));
    }
  }
}
