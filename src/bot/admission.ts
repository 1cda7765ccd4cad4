import { setImmediate } from "node:timers/promises";
import { KeyedQueue } from "../host/queue.ts";

/** Enough for the fastest fingers; a flood waits in a line of its own. */
const atOncePerUser = 4;
const waitingPerUser = 32;
const waitingInAll = 250;
const inFlightInAll = 2000;

/** Shares the event loop fairly, and keeps every line short. */
export class Admission {
  readonly #users = new KeyedQueue(atOncePerUser);
  readonly #turns = new KeyedQueue();
  #inFlight = 0;

  get inFlight(): number {
    return this.#inFlight;
  }

  hasRoomFor(userId: string): boolean {
    return (
      this.#inFlight < inFlightInAll &&
      this.#turns.waiting("") < waitingInAll &&
      this.#users.waiting(userId) < waitingPerUser
    );
  }

  async run(userId: string, job: () => Promise<void>): Promise<void> {
    this.#inFlight++;
    try {
      await this.#users.run(userId, async () => {
        // One job starts on each turn of the loop. A backlog then forms here, where it can be
        // seen and turned away, and not in the gateway's socket.
        await this.#turns.run("", () => setImmediate());
        await job();
      });
    } finally {
      this.#inFlight--;
    }
  }
}
