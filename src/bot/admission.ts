import { setImmediate } from "node:timers/promises";
import { KeyedQueue } from "../host/queue.ts";

/** Enough for the fastest fingers; a flood waits in a line of its own. */
const atOncePerUser = 4;
const waitingPerUser = 32;
/** Jobs that start together share one commit. */
const startsInOneTurn = 16;
const waitingInAll = 250;
const inFlightInAll = 2000;
/** On a slow machine the line is cut shorter, or those at its end would wait only to be turned away. */
const slowLine = { waitMs: 1000, waiting: 100 };

/** Shares the event loop fairly, and keeps every line short. */
export class Admission {
  readonly #users = new KeyedQueue(atOncePerUser);
  readonly #turns = new KeyedQueue(startsInOneTurn);
  #inFlight = 0;
  #latestWaitMs = 0;

  get inFlight(): number {
    return this.#inFlight;
  }

  hasRoomFor(userId: string): boolean {
    const longestLine = this.#latestWaitMs < slowLine.waitMs ? waitingInAll : slowLine.waiting;
    return (
      this.#inFlight < inFlightInAll &&
      this.#turns.waiting("") < longestLine &&
      this.#users.waiting(userId) < waitingPerUser
    );
  }

  async run(userId: string, job: () => Promise<void>): Promise<void> {
    this.#inFlight++;
    try {
      await this.#users.run(userId, async () => {
        // A few jobs start on each turn of the loop. A backlog then forms here, where it can be
        // seen and turned away, and not in the gateway's socket.
        const joinedAt = performance.now();
        await this.#turns.run("", () => setImmediate());
        this.#latestWaitMs = performance.now() - joinedAt;
        await job();
      });
    } finally {
      this.#inFlight--;
    }
  }
}
