import { setImmediate, setTimeout } from "node:timers/promises";
import { KeyedQueue } from "../queue.ts";
import { WaitingLine } from "../waiting-line.ts";

/** Enough for the fastest fingers; a flood waits in a line of its own. */
const atOncePerUser = 4;
const waitingPerUser = 32;
/** Nobody types more at once. Past that, each command waits a few times what the largest board's move takes. */
const commandsWithoutGap = 2;
const gapMs = 50;
/** Jobs that start together share one commit. */
const startsInOneTurn = 16;
const waitingInLine = 200;
const inFlightInAll = 2000;
/** Past this many, nobody joins a line that would take too long: they would wait only to be turned away. */
const shortLine = 80;
const longestExpectedWaitMs = 800;

function hasRoom({ waiting, expectedWaitMs }: WaitingLine): boolean {
  return waiting < shortLine || (waiting < waitingInLine && expectedWaitMs < longestExpectedWaitMs);
}

/** Shares the event loop and the database fairly, and keeps every line short. */
export class Admission {
  readonly #users = new KeyedQueue(atOncePerUser);
  readonly #gaps = new KeyedQueue();
  readonly #turns = new WaitingLine(startsInOneTurn);
  readonly #firstReads: WaitingLine;
  #inFlight = 0;

  constructor(firstReadsAtOnce: number) {
    this.#firstReads = new WaitingLine(firstReadsAtOnce);
  }

  get inFlight(): number {
    return this.#inFlight;
  }

  hasRoomFor(userId: string): boolean {
    return (
      hasRoom(this.#turns) &&
      hasRoom(this.#firstReads) &&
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
  firstRead<Value>(read: () => Promise<Value>, patienceMs: number): Promise<Value> {
    return this.#firstReads.run(read, patienceMs);
  }
}
