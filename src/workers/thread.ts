import { Worker } from "node:worker_threads";

export interface Order {
  readonly task: string;
  readonly input: unknown;
  /** When thinking is told to stop. */
  readonly thinkingMs: number;
  /** For a trial: when to drop the work, as what it has by then is of no use. */
  readonly trialMs: number | null;
}

export type Report =
  { readonly output: unknown } | { readonly error: unknown } | { readonly ranOutOfTime: true };

/** A thread that is still silent by then is stuck. */
const stuckMs = 20_000;
/** Left alone, V8 lets each thread's garbage grow as if it had the machine to itself. */
const resourceLimits = { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 256 };

const entry = import.meta.url.endsWith(".ts") ? "worker-from-source.mjs" : "worker.js";

/** One worker thread, which takes one order at a time. However it ends, its order is answered. */
export class Thread {
  readonly worker: Worker;
  #hasEnded = false;
  #answer: ((report: Report) => void) | null = null;

  constructor(taskModules: readonly string[]) {
    this.worker = new Worker(new URL(entry, import.meta.url), {
      workerData: taskModules,
      // The process's own flags may name a loader or a script, which are not for this thread.
      execArgv: [],
      resourceLimits,
    });
    this.worker.on("message", (report: Report) => this.#answer?.(report));
    this.worker.on("error", (error) => this.#end(error));
    this.worker.on("exit", (code) => this.#end(new Error(`A worker exited with code ${code}`)));
    this.worker.unref();
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  get isIdle(): boolean {
    return this.#answer === null;
  }

  /** A null order only shows that the thread has started. */
  run(order: Order | null): Promise<Report> {
    return new Promise((resolve) => {
      // The timer also keeps the process alive meanwhile.
      const timer = setTimeout(() => void this.stop(new Error("A worker was stuck")), stuckMs);
      this.#answer = (report) => {
        clearTimeout(timer);
        this.#answer = null;
        resolve(report);
      };
      try {
        this.worker.postMessage(order);
      } catch (error) {
        this.#answer({ error });
      }
    });
  }

  async stop(cause: Error): Promise<void> {
    this.#end(cause);
    await this.worker.terminate();
  }

  #end(error: unknown): void {
    this.#hasEnded = true;
    this.#answer?.({ error });
  }
}
