import { extname } from "node:path";
import { Refusal } from "../common/refusal.ts";
import { type JobKind, Schedule, type ScheduledJob } from "./schedule.ts";
import { type TaskResult, Thread } from "./thread.ts";

/** Work for another thread. Its input and output are copied, so they must be plain data. */
export interface Task<Input = unknown, Output = unknown> {
  readonly name: string;
  run(input: Input, outOfTime: () => boolean): Output;
}

interface Job extends ScheduledJob {
  readonly task: string;
  readonly input: unknown;
  readonly askedAt: number;
  settle(result: TaskResult): void;
}

const threads = 2;
/** Several times what a hint or a computer's move usually takes. */
const slowMs = 100;
/** Thinking is told to stop this long after it was asked for, which leaves time to answer Discord. */
const thinkingMs = 1000;
/** A job that spent its time in the queue still gets this much, so that others' work costs nobody a no-guess board. */
const leastThinkingMs = 400;
const longestWaitMs = 10_000;
/** The threads take about 50 MB, so they end when nothing has called for them this long. */
export const idleAfterMs = 5 * 60 * 1000;

/** A module beside another, in a checkout as in the built package. */
export function sibling(name: string, moduleUrl: string): string {
  return new URL(name + extname(moduleUrl), moduleUrl).href;
}

/** Not a library's pool: `Schedule` chooses each thread's next job, so a library's queue would stay empty. */
export class Workers {
  /** Called for each thread that is started. */
  onNewThread = (): void => {};
  /** Called when the threads have ended for lack of use. */
  onIdle = (): void => {};
  readonly #taskModules: readonly string[];
  readonly #schedule = new Schedule<Job>();
  #threads: Thread[] = [];
  #idleTimer: NodeJS.Timeout | null = null;
  #isStopped = false;

  /** A thread loads only these modules, and every export of theirs is a task. */
  constructor(taskModules: readonly string[]) {
    this.#taskModules = taskModules;
  }

  /** A thread that has ended is replaced only at the next job, so that a thread which cannot start does not spin. */
  get threads(): readonly Thread[] {
    this.#threads = this.#threads.filter((thread) => !thread.hasEnded);
    while (this.#threads.length < threads && !this.#isStopped) {
      this.#threads.push(new Thread(this.#taskModules));
      this.onNewThread();
    }
    return this.#threads;
  }

  /** Starts the threads and waits for them. Otherwise the first job would. */
  async start(): Promise<void> {
    const idle = this.threads.filter((thread) => thread.isIdle);
    const results = await Promise.all(idle.map((thread) => thread.run(null).finally(() => this.#dispatch())));
    for (const result of results) if ("error" in result) throw result.error;
  }

  /** For a sign that a job may come soon. It starts the threads, or keeps them from ending. */
  keepReady(): void {
    // A thread that cannot start is reported by the first job that needs it.
    if (!this.#idleTimer) this.start().catch(() => null);
    this.#postponeIdle();
  }

  get waiting(): number {
    return this.#schedule.waiting.length;
  }

  /** `owner` is the player whose work it is. They wait for their own jobs, and others do not. */
  run<Input, Output>(
    task: Task<Input, Output>,
    input: Input,
    owner: string,
    kind: JobKind = "urgent",
  ): Promise<Output> {
    return new Promise((resolve, reject) => {
      const timers: NodeJS.Timeout[] = [];
      const settle = (result: TaskResult): void => {
        timers.forEach(clearTimeout);
        if ("output" in result) resolve(result.output as Output);
        else reject(result.error);
      };
      const refuse = (): void => settle({ error: new Refusal({ code: "busy" }) });
      const job: Job = { task: task.name, input, owner, kind, askedAt: performance.now(), settle };
      if (this.#isStopped || !this.#schedule.add(job)) return refuse();
      const giveUp = (): void => {
        if (this.#schedule.withdraw(job)) refuse();
      };
      timers.push(setInterval(giveUp, longestWaitMs));
      // An animation is optional, so it is dropped rather than left waiting behind slow work.
      const isHeldUp = (): boolean => this.#schedule.running.some((other) => this.#holdsUp(other));
      if (kind === "animation") timers.push(setInterval(() => isHeldUp() && giveUp(), slowMs));
      this.#dispatch();
    });
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#idleTimer ?? undefined);
    const error = new Error("The workers were stopped");
    for (const job of [...this.#schedule.waiting]) if (this.#schedule.withdraw(job)) job.settle({ error });
    await Promise.all(this.#threads.map((thread) => thread.stop(error)));
  }

  #postponeIdle(): void {
    if (this.#isStopped) return;
    this.#idleTimer = this.#idleTimer?.refresh() ?? setTimeout(() => void this.#idle(), idleAfterMs).unref();
  }

  /** No job is running, as the last one began far longer ago than any may take. */
  async #idle(): Promise<void> {
    this.#idleTimer = null;
    await Promise.all(this.#threads.map((thread) => thread.stop(new Error("The workers were idle"))));
    if (!this.#idleTimer) this.onIdle();
  }

  #holdsUp({ kind, askedAt }: Job): boolean {
    return kind === "long" || (kind === "urgent" && performance.now() - askedAt > slowMs);
  }

  #dispatch(): void {
    if (this.waiting === 0) return;
    for (const [index, thread] of this.threads.entries()) {
      const job = thread.isIdle && this.#schedule.next(index);
      if (job) void this.#work(thread, job);
    }
  }

  async #work(thread: Thread, job: Job): Promise<void> {
    this.#postponeIdle();
    const startedAt = performance.now();
    const result = await thread.run({
      task: job.task,
      input: job.input,
      thinkingMs: Math.max(thinkingMs - (startedAt - job.askedAt), leastThinkingMs),
    });
    this.#schedule.finish(job, performance.now() - startedAt > slowMs);
    job.settle(result);
    this.#dispatch();
  }
}
