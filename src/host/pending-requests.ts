import { setTimeout as sleep } from "node:timers/promises";

/** A request that is stuck, or is never sent again, holds a deadline back for no longer than this. */
export const longestHoldMs = 30_000;
const checkEveryMs = 20;

export interface PendingRequest {
  readonly arrivedAt: number;
  done(): void;
}

/** Thrown for a move that came after a deadline which is still held back for requests that came before it. */
export class LateMove extends Error {
  constructor(
    readonly userIds: readonly string[],
    readonly deadlineAt: number,
  ) {
    super("The move came after the deadline");
  }
}

/**
 * The requests that have arrived in this process and are not handled yet. A slow database must not cost anyone
 * their turn, so a game's deadline waits for what its players sent before it.
 */
export class PendingRequests {
  /** Called for each request that arrives. */
  onArrival = (): void => {};
  readonly #now: () => number;
  /** Times of arrival, by player and then by the request's key. */
  readonly #byPlayer = new Map<string, Map<string, number>>();

  constructor(now: () => number) {
    this.#now = now;
  }

  /** A request that is sent again under the same key, before it is done, keeps its first time of arrival. */
  add(userId: string, key: string): PendingRequest {
    this.onArrival();
    const theirs = this.#byPlayer.get(userId) ?? new Map<string, number>();
    const first = theirs.get(key);
    const arrivedAt = first !== undefined && this.#isRecent(first) ? first : this.#now();
    this.#byPlayer.set(userId, theirs.set(key, arrivedAt));
    return { arrivedAt, done: () => this.#remove(userId, key) };
  }

  hasAnyBefore(time: number, userIds: readonly string[]): boolean {
    return userIds.some((userId) =>
      [...(this.#byPlayer.get(userId)?.values() ?? [])].some((at) => at < time && this.#isRecent(at)),
    );
  }

  async untilNoneBefore(time: number, userIds: readonly string[]): Promise<void> {
    while (this.hasAnyBefore(time, userIds)) await sleep(checkEveryMs);
  }

  forgetOld(): void {
    for (const [userId, theirs] of this.#byPlayer)
      for (const [key, at] of theirs) if (!this.#isRecent(at)) this.#remove(userId, key);
  }

  #isRecent(at: number): boolean {
    return Math.abs(this.#now() - at) < longestHoldMs;
  }

  #remove(userId: string, key: string): void {
    const theirs = this.#byPlayer.get(userId);
    if (theirs?.delete(key) && theirs.size === 0) this.#byPlayer.delete(userId);
  }
}
