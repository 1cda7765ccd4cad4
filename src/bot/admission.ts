import { setImmediate, setTimeout } from "node:timers/promises";
import { KeyedQueue } from "../queue.ts";

/** Enough for the fastest fingers; a flood waits in a line of its own. */
const atOncePerUser = 4;
const waitingPerUser = 32;
/** Nobody types more at once. Past that, each command waits a few times what the largest board's move takes. */
const commandsWithoutGap = 2;
const gapMs = 50;
/** Jobs that start together share one commit. */
const startsInOneTurn = 16;
/** Enough to keep every connection to the database busy. */
const firstReadsAtOnce = 10;
const waitingInLine = 200;
const inFlightInAll = 2000;
/** Past this many, nobody joins a line that would take too long: they would wait only to be turned away. */
const shortLine = 80;
const longestExpectedWaitMs = 800;

/** A line that everyone passes through, and that knows how fast it moves. */
class Line {
  readonly #queue: KeyedQueue;
  readonly #width: number;
  /** How long it has lately taken to move up by one. */
  #stepMs = 0;

  constructor(width: number) {
    this.#queue = new KeyedQueue(width);
    this.#width = width;
  }

  get hasRoom(): boolean {
    const ahead = this.#queue.waiting("");
    return ahead < shortLine || (ahead < waitingInLine && ahead * this.#stepMs < longestExpectedWaitMs);
  }

  async run<Value>(job: () => Promise<Value>): Promise<Value> {
    const joinedAt = performance.now();
    const steps = this.#queue.waiting("") + this.#width;
    try {
      return await this.#queue.run("", job);
    } finally {
      this.#stepMs = (performance.now() - joinedAt) / steps;
    }
  }
}

/** Shares the event loop and the database fairly, and keeps every line short. */
export class Admission {
  readonly #users = new KeyedQueue(atOncePerUser);
  readonly #gaps = new KeyedQueue();
  readonly #turns = new Line(startsInOneTurn);
  readonly #firstReads = new Line(firstReadsAtOnce);
  #inFlight = 0;

  get inFlight(): number {
    return this.#inFlight;
  }

  hasRoomFor(userId: string): boolean {
    return (
      this.#turns.hasRoom &&
      this.#firstReads.hasRoom &&
      this.#inFlight < inFlightInAll &&
      this.#users.waiting(userId) < waitingPerUser
    );
  }

  /** Presses on a message wait for each other's answers, so only commands need gaps to let others in. */
  async run(userId: string, isCommand: boolean, job: () => Promise<void>): Promise<void> {
    this.#inFlight++;
    try {
      await this.#users.run(userId, async () => {
        const isFlood = this.#users.size(userId) > commandsWithoutGap || this.#gaps.size(userId) > 0;
        if (isCommand && isFlood) await this.#gaps.run(userId, () => setTimeout(gapMs));
        // A few jobs start on each turn of the loop. A backlog then forms here, where it can be
        // seen and turned away, and not in the gateway's socket.
        await this.#turns.run(() => setImmediate());
        await job();
      });
    } finally {
      this.#inFlight--;
    }
  }

  /**
   * A job's first read queues behind the work of those that have begun, so jobs begin only as fast as the
   * database serves them. Otherwise the backlog would form in its pool, where a job times out half done.
   */
  firstRead<Value>(read: () => Promise<Value>): Promise<Value> {
    return this.#firstReads.run(read);
  }
}
