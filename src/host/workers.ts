import { Piscina } from "piscina";
import { HostError } from "./problems.ts";

/** Work for another thread. Its input and output are copied, so they must be plain data. */
export interface Task<Input = unknown, Output = unknown> {
  readonly name: string;
  run(input: Input, outOfTime: () => boolean): Output;
}

export interface Job {
  readonly task: string;
  readonly input: unknown;
  readonly askedAt: number;
}

/** Thinking is told to stop this long after it was asked for, which leaves time to answer Discord. */
const thinkingMs = 1000;
/** A job that spent its time in the queue still gets this much. */
const leastThinkingMs = 100;
/** A worker that is still silent by then is stuck, and is replaced. */
const stuckMs = 20_000;
const threads = 2;
const longestQueue = 64;
/** Clicks come before thinking when the cores are all in use. */
const niceness = 5;

/** The worker's side. */
export function runJob(tasks: readonly Task[], job: Job): unknown {
  const task = tasks.find(({ name }) => name === job.task);
  if (!task) throw new Error(`No feature lists the task "${job.task}"`);
  const stopAt = Math.max(job.askedAt + thinkingMs, Date.now() + leastThinkingMs);
  return task.run(job.input, () => Date.now() > stopAt);
}

export class Workers {
  readonly #entry: URL;
  #pool: Piscina<Job, unknown> | null = null;

  constructor(entry: URL) {
    this.#entry = entry;
  }

  /** Starts the threads now. Otherwise the first job does, and waits for them. */
  start(): Piscina<Job, unknown> {
    this.#pool ??= new Piscina({
      filename: this.#entry.href,
      minThreads: threads,
      maxThreads: threads,
      niceIncrement: process.platform === "linux" ? niceness : 0,
    });
    return this.#pool;
  }

  get waiting(): number {
    return this.#pool?.queueSize ?? 0;
  }

  async run<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output> {
    if (this.waiting >= longestQueue) throw new HostError("busy");
    const job = { task: task.name, input, askedAt: Date.now() };
    return (await this.start().run(job, { signal: AbortSignal.timeout(stuckMs) })) as Output;
  }

  async stop(): Promise<void> {
    await this.#pool?.destroy();
  }
}
