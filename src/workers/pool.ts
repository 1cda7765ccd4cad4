import { extname } from "node:path";
import { Refusal } from "../refusal.ts";
import { type Kind, Schedule, type Start, type Ticket } from "./schedule.ts";
import { type Report, Thread } from "./thread.ts";

/** Work for another thread. Its input and output are copied, so they must be plain data. It may be run twice. */
export interface Task<Input = unknown, Output = unknown> {
  readonly name: string;
  /** Its work is bounded and short, so a trial lets it finish even on a machine that is running slow. */
  readonly isBrief?: boolean;
  /** It can be long, never asks `outOfTime`, and keeps nothing between runs, so it is stopped from outside. */
  readonly isInterruptible?: boolean;
  run(input: Input, outOfTime: () => boolean): Output;
}

interface Job extends Ticket {
  readonly task: string;
  readonly input: unknown;
  readonly askedAt: number;
  settle(report: Report): void;
}

const threads = 2;
/** Several times what a hint or a computer's move usually takes. */
const trialMs = 100;
/** Thinking is told to stop this long after it was asked for, which leaves time to answer Discord. */
const thinkingMs = 1000;
/** A job that spent its time in the queue still gets this much, so that others' work costs nobody a no-guess board. */
const leastThinkingMs = 400;
const longestWaitMs = 10_000;

/** A module beside another, in a checkout as in the built package. */
export function sibling(name: string, moduleUrl: string): string {
  return new URL(name + extname(moduleUrl), moduleUrl).href;
}

export class Workers {
  /** Called for each thread that is started. */
  onNewThread = (): void => {};
  readonly #taskModules: readonly string[];
  readonly #schedule = new Schedule<Job>(threads);
  #threads: Thread[] = [];
  /** The one that did long work last. Keeping such work there keeps the other's heap small. */
  #longThread: Thread | null = null;
  #isStopped = false;

  /** A thread loads only these modules, and every export of theirs is a task. */
  constructor(taskModules: readonly string[]) {
    this.#taskModules = taskModules;
  }

  /** One that has ended is replaced when there is next a job, so that a thread which cannot start does not spin. */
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
    const reports = await Promise.all(idle.map((thread) => thread.run(null).finally(() => this.#dispatch())));
    for (const report of reports) if ("error" in report) throw report.error;
  }

  get waiting(): number {
    return this.#schedule.waiting.length;
  }

  /** `owner` is the player whose work it is. They wait for their own jobs, and others do not. */
  run<Input, Output>(
    task: Task<Input, Output>,
    input: Input,
    owner: string,
    kind: Kind = "thought",
  ): Promise<Output> {
    return new Promise((resolve, reject) => {
      const timers: NodeJS.Timeout[] = [];
      const settle = (report: Report): void => {
        timers.forEach(clearTimeout);
        if ("output" in report) resolve(report.output as Output);
        else reject("error" in report ? report.error : new Refusal({ code: "busy" }));
      };
      const job: Job = { task: task.name, input, owner, kind, askedAt: performance.now(), settle };
      if (this.#isStopped || !this.#schedule.add(job)) return settle({ ranOutOfTime: true });
      const giveUp = (): void => {
        if (this.#schedule.withdraw(job)) settle({ ranOutOfTime: true });
      };
      timers.push(setInterval(giveUp, longestWaitMs));
      // An answer does without its animation sooner than wait for work of a longer kind.
      const isHeldUp = (): boolean => this.#schedule.longRunning.some((other) => this.#holdsUp(other));
      if (kind === "animation") timers.push(setInterval(() => isHeldUp() && giveUp(), trialMs));
      this.#dispatch();
    });
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    const error = new Error("The workers were stopped");
    for (const job of [...this.#schedule.waiting]) if (this.#schedule.withdraw(job)) job.settle({ error });
    await Promise.all(this.#threads.map((thread) => thread.stop(error)));
  }

  #holdsUp({ kind, askedAt }: Job): boolean {
    return kind === "replay" || (kind === "thought" && performance.now() - askedAt > trialMs);
  }

  #dispatch(): void {
    while (this.waiting > 0) {
      const idle = this.threads.filter((thread) => thread.isIdle);
      const start = idle[0] && this.#schedule.next();
      if (!idle[0] || !start) return;
      const thread = idle.find((it) => (it === this.#longThread) !== start.isTrial) ?? idle[0];
      if (!start.isTrial) this.#longThread = thread;
      void this.#work(thread, start);
    }
  }

  async #work(thread: Thread, { job, isTrial }: Start<Job>): Promise<void> {
    const startedAt = performance.now();
    const report = await thread.run({
      task: job.task,
      input: job.input,
      thinkingMs: Math.max(thinkingMs - (startedAt - job.askedAt), leastThinkingMs),
      trialMs: isTrial ? trialMs : null,
    });
    if ("ranOutOfTime" in report && !this.#isStopped) this.#schedule.postpone(job);
    else {
      this.#schedule.finish(job, performance.now() - startedAt > trialMs);
      job.settle(report);
    }
    this.#dispatch();
  }
}
