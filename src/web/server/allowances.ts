import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { KeyedQueue } from "../../common/keyed-queue.ts";
import type { Limits } from "./limits.ts";

/** A request that takes longer is waiting for a worker or the database, so its player's next one may start. */
const longestTurnMs = 100;

function activeMs(): number {
  return performance.eventLoopUtilization().active;
}

/**
 * Gives each player one share of the event loop's time, however many pages they have open. Their requests take
 * turns, and once they have spent their burst, each waits until the time of those before it has been earned back.
 */
export class Allowances {
  readonly #limits: Limits;
  readonly #turns = new KeyedQueue();
  /** The players who have a free request in progress. */
  readonly #servedFree = new Set<string>();
  /** When each player will have their whole burst again. */
  readonly #fullAt: LRUCache<string, number>;
  readonly #lifting = new AbortController();

  constructor(limits: Limits) {
    this.#limits = limits;
    setMaxListeners(0, this.#lifting.signal);
    this.#fullAt = new LRUCache({ max: limits.sockets });
  }

  /**
   * A request that `mayBeFree` is so unless another of the player's is being served. So a player who waits for each
   * answer is never slowed, and neither is fast play on one page.
   */
  async run(userId: string, mayBeFree: boolean, serve: () => Promise<void>): Promise<void> {
    if (!mayBeFree || this.#servedFree.has(userId) || !this.#turns.isIdle(userId))
      return this.#runInTurn(userId, serve);
    this.#servedFree.add(userId);
    try {
      await serve();
    } finally {
      this.#servedFree.delete(userId);
    }
  }

  /** For a server that is stopping, and has only to answer what it has received. */
  lift(): void {
    this.#lifting.abort();
  }

  /** Resolves only after the turn has ended, so that the page's next request does not find it still there. */
  async #runInTurn(userId: string, serve: () => Promise<void>): Promise<void> {
    const { serving } = await this.#turns.run(userId, async () => {
      const waitMs = this.#waitMs(userId);
      if (waitMs > 0) await sleep(waitMs, null, { signal: this.#lifting.signal }).catch(() => null);
      const [before, serving] = [activeMs(), serve()];
      await endOfTurn(serving);
      this.#charge(userId, activeMs() - before);
      return { serving };
    });
    await serving;
  }

  #waitMs(userId: string): number {
    const { loopShare, loopBurstMs } = this.#limits;
    return (this.#fullAt.get(userId) ?? 0) - loopBurstMs / loopShare - performance.now();
  }

  #charge(userId: string, ms: number): void {
    const from = Math.max(this.#fullAt.get(userId) ?? 0, performance.now() - ms);
    this.#fullAt.set(userId, from + Math.min(ms, longestTurnMs) / this.#limits.loopShare);
  }
}

function endOfTurn(serving: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, longestTurnMs);
    const end = (): void => resolve(clearTimeout(timer));
    serving.then(end, end);
  });
}
