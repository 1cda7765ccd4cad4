import { Worker } from "node:worker_threads";

export interface TaskRequest {
  readonly task: string;
  readonly input: unknown;
  /** When thinking is told to stop. */
  readonly thinkingMs: number;
}

export type TaskResult = { readonly output: unknown } | { readonly error: unknown };

/** A thread that is still silent by then is stuck. */
const stuckMs = 20_000;
/** Left alone, V8 lets each thread's garbage grow as if it had the machine to itself. */
const resourceLimits = { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 256 };

const entry = import.meta.url.endsWith(".ts") ? "worker-from-source.mjs" : "worker.js";

/** One worker thread, which takes one request at a time. However it ends, its request is answered. */
export class Thread {
  readonly worker: Worker;
  #hasEnded = false;
  #answer: ((result: TaskResult) => void) | null = null;

  constructor(taskModules: readonly string[]) {
    this.worker = new Worker(new URL(entry, import.meta.url), {
      workerData: taskModules,
      // The process's own flags may name a loader or a script, which are not for this thread.
      execArgv: [],
      resourceLimits,
    });
    this.worker.on("message", (result: TaskResult) => this.#answer?.(result));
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

  /** A null request only shows that the thread has started. */
  run(request: TaskRequest | null): Promise<TaskResult> {
    return new Promise((resolve) => {
      // The timer also keeps the process alive meanwhile.
      const timer = setTimeout(() => void this.stop(new Error("A worker was stuck")), stuckMs);
      this.#answer = (result) => {
        clearTimeout(timer);
        this.#answer = null;
        resolve(result);
      };
      try {
        this.worker.postMessage(request);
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
