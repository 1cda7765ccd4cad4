import type { Logger } from "pino";
import { chunks } from "../games/lists.ts";
import type { Database } from "../storage/database.ts";
import { ChangeNotifications } from "../storage/engine/postgres-notifications.ts";
import { readVersions } from "../storage/games/index.ts";

/** A listener may be called more than once for one version. */
export type ChangeListener = (version: number) => Promise<void> | void;

interface Subscriber {
  readonly onChange: ChangeListener;
  readonly onDeleted: (() => void) | undefined;
}

const anyGame = "*";
const idsInOneQuery = 500;

/** Tells listeners when a game's version changes, in this process or another. */
export class Subscriptions {
  readonly #db: Database;
  readonly #logger: Logger;
  readonly #listeners = new Map<string, Set<Subscriber>>();
  #notifications: ChangeNotifications | null = null;

  constructor(db: Database, logger: Logger) {
    this.#db = db;
    this.#logger = logger;
  }

  /** Returns the function that ends the subscription. */
  subscribe(gameId: string, onChange: ChangeListener, onDeleted?: () => void): () => void {
    const listener = { onChange, onDeleted };
    const listeners = this.#listeners.get(gameId) ?? new Set();
    this.#listeners.set(gameId, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(gameId);
    };
  }

  saved(gameId: string, version: number): void {
    void this.announce(gameId, version);
    this.#notifications?.publish(gameId);
  }

  /** For games that this process has changed or deleted other than by saving them. With no ids, it may be any. */
  changed(gameIds?: readonly string[]): Promise<void> {
    for (const id of gameIds ?? [anyGame]) this.#notifications?.publish(id);
    return this.poll(gameIds);
  }

  /** Trades changes with the other processes on a PostgreSQL database as they happen. Returns the way to stop. */
  async listen(url: string): Promise<() => Promise<void>> {
    // A poll that fails is made good by the next regular one, which also reports the fault.
    const poll = (gameIds?: readonly string[]): void => void this.poll(gameIds).catch(() => null);
    const notifications = new ChangeNotifications(url, {
      onChanged: (gameIds) =>
        poll(gameIds.includes(anyGame) ? undefined : gameIds.filter((id) => this.#listeners.has(id))),
      onListening: poll,
    });
    this.#notifications = notifications;
    await notifications.listen();
    return () => notifications.stop();
  }

  async announce(gameId: string, version: number): Promise<void> {
    const report = (err: unknown): void => this.#logger.error({ err, gameId }, "A listener failed");
    // A game may have hundreds of pages, so only the listeners that wait get a promise.
    const waiting: Promise<void>[] = [];
    for (const { onChange } of [...(this.#listeners.get(gameId) ?? [])]) {
      try {
        const told = onChange(version);
        if (told instanceof Promise) waiting.push(told.catch(report));
      } catch (error) {
        report(error);
      }
    }
    await Promise.all(waiting);
  }

  /** Announces the stored versions, which is how another process's changes arrive. */
  async poll(gameIds: readonly string[] = [...this.#listeners.keys()]): Promise<void> {
    for (const ids of chunks(gameIds, idsInOneQuery)) {
      const games = await readVersions(this.#db, ids);
      const stored = new Set(games.map(({ id }) => id));
      for (const id of ids.filter((it) => !stored.has(it)))
        for (const { onDeleted } of this.#listeners.get(id) ?? []) onDeleted?.();
      await Promise.all(games.map(({ id, version }) => this.announce(id, version)));
    }
  }
}
