import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Database } from "../../storage/database.ts";
import { onlookersElsewhere, saveOnlookers } from "../../storage/watching/index.ts";

/** How long a process's counts outlive it. They are renewed at half that. */
const lifetimeMs = 30_000;

/** How many people watch each game. Reading a count costs no query, so every screen can show it. */
export class OnlookerCounts {
  readonly #db: Database;
  readonly #now: () => number;
  readonly #processId = randomUUID();
  #here: ReadonlyMap<string, number> = new Map();
  #elsewhere: ReadonlyMap<string, number> = new Map();
  #saved = { counts: this.#here, at: 0 };

  constructor(db: Database, now: () => number) {
    this.#db = db;
    this.#now = now;
  }

  of(gameId: string): number {
    return (this.#here.get(gameId) ?? 0) + (this.#elsewhere.get(gameId) ?? 0);
  }

  /** Takes this process's counts by game, and trades them for those of the other processes. */
  async exchange(counts: ReadonlyMap<string, number>): Promise<void> {
    const now = this.#now();
    this.#here = counts;
    this.#elsewhere = await onlookersElsewhere(this.#db, this.#processId, now);
    const needsRenewing = counts.size > 0 && Math.abs(now - this.#saved.at) >= lifetimeMs / 2;
    if (!needsRenewing && isDeepStrictEqual(counts, this.#saved.counts)) return;
    // Noted first, so that a full disk fails one sweep and not every one.
    this.#saved = { counts, at: now };
    await saveOnlookers(this.#db, this.#processId, counts, { now, expiresAt: now + lifetimeMs });
  }
}
