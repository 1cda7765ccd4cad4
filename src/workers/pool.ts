import { extname } from "node:path";
import { Piscina } from "piscina";
import { Refusal } from "../refusal.ts";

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

/** A worker that is still silent by then is stuck, and is replaced. */
const stuckMs = 20_000;
const threads = 2;
const longestQueue = 64;
/** Left alone, V8 lets each thread's garbage grow as if it had the machine to itself. */
const resourceLimits = { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 256 };

/** A module beside another, in a checkout as in the built package. */
export function sibling(name: string, moduleUrl: string): string {
  return new URL(name + extname(moduleUrl), moduleUrl).href;
}

const entry = import.meta.url.endsWith(".ts") ? "worker-from-source.mjs" : "worker.js";

export class Workers {
  readonly #taskModules: readonly string[];
  #pool: Piscina<Job | null, unknown> | null = null;

  /** A thread loads only these modules, and every export of theirs is a task. */
  constructor(taskModules: readonly string[]) {
    this.#taskModules = taskModules;
  }

  get pool(): Piscina<Job | null, unknown> {
    this.#pool ??= new Piscina({
      filename: new URL(entry, import.meta.url).href,
      workerData: this.#taskModules,
      // Piscina would `require` the entry, and Node aborts if a thread is stopped in the middle of that.
      execArgv: ["--no-experimental-require-module"],
      minThreads: threads,
      maxThreads: threads,
      resourceLimits,
    });
    return this.#pool;
  }

  /** Starts the threads and waits for them. Otherwise the first job would. */
  async start(): Promise<void> {
    await this.pool.run(null);
  }

  get waiting(): number {
    return this.#pool?.queueSize ?? 0;
  }

  async run<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output> {
    if (this.waiting >= longestQueue) throw new Refusal({ code: "busy" });
    const job = { task: task.name, input, askedAt: Date.now() };
    return (await this.pool.run(job, { signal: AbortSignal.timeout(stuckMs) })) as Output;
  }

  async stop(): Promise<void> {
    await this.#pool?.destroy();
  }
}
