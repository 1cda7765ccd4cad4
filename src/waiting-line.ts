import { KeyedQueue } from "./queue.ts";
import { Refusal } from "./refusal.ts";

/** Runs `width` jobs at a time, in order, and knows how long the next would wait. */
export class WaitingLine {
  readonly #queue: KeyedQueue;
  readonly #width: number;
  /** How long the line has lately taken to move up by one. */
  #stepMs = 0;

  constructor(width: number) {
    this.#queue = new KeyedQueue(width);
    this.#width = width;
  }

  get waiting(): number {
    return this.#queue.waiting("");
  }

  get expectedWaitMs(): number {
    return this.waiting * this.#stepMs;
  }

  /** Refuses as busy if the job's turn comes after `patienceMs`, and at once if no patience is left. */
  async run<Value>(job: () => Promise<Value>, patienceMs = Number.POSITIVE_INFINITY): Promise<Value> {
    if (patienceMs <= 0) throw new Refusal({ code: "busy" });
    const joinedAt = performance.now();
    const steps = this.waiting + this.#width;
    try {
      return await this.#queue.run("", () => {
        if (performance.now() - joinedAt > patienceMs) throw new Refusal({ code: "busy" });
        return job();
      });
    } finally {
      this.#stepMs = (performance.now() - joinedAt) / steps;
    }
  }
}
