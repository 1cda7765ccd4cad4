import { setTimeout as sleep } from "node:timers/promises";
import { KeyedQueue } from "../../common/keyed-queue.ts";
import type { Database } from "../../storage/database.ts";
import { reserveSendingTime } from "../../storage/posts/index.ts";

/** Forty requests a second, of the fifty that a bot may make in all its processes together. */
const turnMs = 25;
const reservedAtOnceMs = 500;
/** Ten thousand refusals in ten minutes get an address banned. At this pace there are at most six thousand. */
const turnsLostToRefusal = 3;

/** Spaces requests evenly, in real time, and shares that time with other processes through the database. */
export class Pace {
  readonly #db: Database;
  readonly #queue = new KeyedQueue();
  #next = 0;
  #reservedUntil = 0;

  constructor(db: Database) {
    this.#db = db;
  }

  readonly nextTurn = (): Promise<void> =>
    this.#queue.run("turn", async () => {
      const now = Date.now();
      const isSetBack = this.#next > now + reservedAtOnceMs;
      if (isSetBack || Math.max(this.#next, now) >= this.#reservedUntil) {
        this.#reservedUntil = await reserveSendingTime(this.#db, now, reservedAtOnceMs);
        this.#next = this.#reservedUntil - reservedAtOnceMs;
      }
      const at = Math.max(this.#next, now);
      this.#next = at + turnMs;
      if (at > Date.now()) await sleep(at - Date.now());
    });

  async refused(): Promise<void> {
    for (let turn = 0; turn < turnsLostToRefusal; turn++) await this.nextTurn();
  }
}
