interface Line {
  running: number;
  readonly waiting: (() => void)[];
}

/** Runs the jobs that share a key in the order of their arrival, `width` at a time. An idle key costs nothing. */
export class KeyedQueue {
  readonly #lines = new Map<string, Line>();
  readonly #width: number;

  constructor(width = 1) {
    this.#width = width;
  }

  waiting(key: string): number {
    return this.#lines.get(key)?.waiting.length ?? 0;
  }

  /** Those that run and those that wait. */
  size(key: string): number {
    return (this.#lines.get(key)?.running ?? 0) + this.waiting(key);
  }

  async run<Value>(key: string, job: () => Promise<Value>): Promise<Value> {
    const line = this.#lines.get(key) ?? { running: 0, waiting: [] };
    this.#lines.set(key, line);
    if (line.running < this.#width) line.running++;
    else await new Promise<void>((start) => line.waiting.push(start));
    try {
      return await job();
    } finally {
      const next = line.waiting.shift();
      if (next) next();
      else if (--line.running === 0) this.#lines.delete(key);
    }
  }
}
