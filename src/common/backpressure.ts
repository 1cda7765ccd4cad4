import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { KeyedQueue } from "./keyed-queue.ts";
import { Refusal } from "./refusal.ts";

const mostInFlight = { ofOnePlayer: 36, inAll: 2000 };
/** Nobody types more commands at once. Each further one pauses a few times as long as the largest move takes. */
const flood = { commands: 2, pauseMs: 50 };
/** A queue of under `short` always has room. A longer one has room only while it moves quickly. */
const queueLimits = { short: 80, longest: 200, expectedWaitMs: 800 };

let currentTurn: Promise<void> | null = null;

/** One promise for a whole turn of the event loop: requests that start together share their commit. */
function endOfTurn(): Promise<void> {
  currentTurn ??= setImmediate().then(() => {
    currentTurn = null;
  });
  return currentTurn;
}

/**
 * Makes requests wait before they start, where they can be refused as busy with nothing done. Otherwise a backlog
 * would form in a socket, or in PostgreSQL's pool, where a request times out half-way. There are two limits: a
 * player starts one request at a time, and all players together start `width` at a time.
 */
export class Backpressure {
  readonly #players = new KeyedQueue();
  readonly #everyone: KeyedQueue;
  readonly #width: number;
  readonly #inFlightByPlayer = new Map<string, number>();
  #inFlight = 0;
  /** How long everyone's queue has lately taken to move up by one. */
  #stepMs = 0;

  constructor(width: number) {
    this.#everyone = new KeyedQueue(width);
    this.#width = width;
  }

  get inFlight(): number {
    return this.#inFlight;
  }

  /** If not, the request is best refused at once: it would only wait to be refused later. */
  hasRoomFor(userId: string): boolean {
    const waiting = this.#everyone.waiting("");
    const isMoving = waiting < queueLimits.longest && waiting * this.#stepMs < queueLimits.expectedWaitMs;
    return (
      (waiting < queueLimits.short || isMoving) &&
      this.#inFlight < mostInFlight.inAll &&
      this.#inFlightOf(userId) < mostInFlight.ofOnePlayer
    );
  }

  /** Counts a request as in flight, from its arrival until its answer is delivered. */
  async count(userId: string, request: () => Promise<void>): Promise<void> {
    this.#addInFlight(userId, 1);
    await request().finally(() => this.#addInFlight(userId, -1));
  }

  /**
   * Runs a request's first read when both limits allow it, or refuses as busy if that is after `patienceMs`.
   * The read queues behind the work of earlier requests, so new ones start only as fast as the database serves them.
   */
  async start<Value>(
    userId: string,
    firstRead: () => Promise<Value>,
    { patienceMs = Number.POSITIVE_INFINITY, isCommand = false } = {},
  ): Promise<Value> {
    if (patienceMs <= 0) throw new Refusal({ code: "busy" });
    const latestStart = performance.now() + patienceMs;
    // Presses on a message wait for each other's answers, so only commands need a pause to let others in.
    const isFlood = isCommand && this.#inFlightOf(userId) > flood.commands;
    return this.#players.run(userId, async () => {
      if (isFlood) await sleep(flood.pauseMs);
      const joinedAt = performance.now();
      const steps = this.#everyone.waiting("") + this.#width;
      try {
        return await this.#everyone.run("", async () => {
          if (performance.now() > latestStart) throw new Refusal({ code: "busy" });
          // SQLite answers without yielding, so a backlog would otherwise hold up the whole process.
          await endOfTurn();
          return firstRead();
        });
      } finally {
        this.#stepMs = (performance.now() - joinedAt) / steps;
      }
    });
  }

  #inFlightOf(userId: string): number {
    return this.#inFlightByPlayer.get(userId) ?? 0;
  }

  #addInFlight(userId: string, change: number): void {
    const count = this.#inFlightOf(userId) + change;
    this.#inFlight += change;
    if (count > 0) this.#inFlightByPlayer.set(userId, count);
    else this.#inFlightByPlayer.delete(userId);
  }
}
