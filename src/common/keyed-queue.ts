interface Queue {
  running: number;
  readonly waiting: (() => void)[];
}

/** Runs the jobs that share a key in the order of their arrival, `width` at a time. An idle key costs nothing. */
export class KeyedQueue {
  readonly #queues = new Map<string, Queue>();
  readonly #width: number;

  constructor(width = 1) {
    this.#width = width;
  }

  waiting(key: string): number {
    return this.#queues.get(key)?.waiting.length ?? 0;
  }

  isIdle(key: string): boolean {
    return !this.#queues.has(key);
  }

  async run<Value>(key: string, job: () => Promise<Value>): Promise<Value> {
    const queue = this.#queues.get(key) ?? { running: 0, waiting: [] };
    this.#queues.set(key, queue);
    if (queue.running < this.#width) queue.running++;
    else await new Promise<void>((start) => queue.waiting.push(start));
    try {
      return await job();
    } finally {
      const next = queue.waiting.shift();
      if (next) next();
      else if (--queue.running === 0) this.#queues.delete(key);
    }
  }
}
