/**
 * - `thought`: a move, hint or board, which a player cannot go on without.
 * - `animation`: it comes with an answer that can do without it.
 * - `replay`: long work that was asked for by itself.
 */
export type Kind = "thought" | "animation" | "replay";

export interface Ticket {
  readonly owner: string;
  readonly kind: Kind;
}

export interface Start<Job> {
  readonly job: Job;
  /** It has a short while only, after which it has to `postpone`. */
  readonly isTrial: boolean;
}

const ranks = { thought: 0, animation: 1, slowThought: 2, replay: 2 } as const;
const waitingPerOwner = 8;
const waitingInAll = 64;

/**
 * Decides which job runs next. An owner runs one job at a time, and all threads but one may be taken by
 * work of unknown length. The last only tries thoughts out, so it is always about to be free.
 */
export class Schedule<Job extends Ticket> {
  readonly #threads: number;
  #waiting: Job[] = [];
  readonly #running = new Map<Job, Start<Job>>();
  readonly #slow = new WeakSet<Job>();
  readonly #tried = new WeakSet<Job>();

  constructor(threads: number) {
    this.#threads = threads;
  }

  get waiting(): readonly Job[] {
    return this.#waiting;
  }

  /** Those that may take as long as they need. */
  get longRunning(): Job[] {
    return [...this.#running.values()].flatMap(({ job, isTrial }) => (isTrial ? [] : [job]));
  }

  /** False if there is no room. Jobs that it would go ahead of take none of its room. */
  add(job: Job): boolean {
    const ahead = this.#waiting.filter((other) => this.#rank(other) <= this.#rank(job));
    const own = ahead.filter(({ owner }) => owner === job.owner);
    if (ahead.length >= waitingInAll || own.length >= waitingPerOwner) return false;
    this.#waiting.push(job);
    return true;
  }

  /** False if it is not waiting. */
  withdraw(job: Job): boolean {
    const place = this.#waiting.indexOf(job);
    if (place >= 0) this.#waiting.splice(place, 1);
    return place >= 0;
  }

  next(): Start<Job> | null {
    if (this.#running.size >= this.#threads) return null;
    const isTrial = this.longRunning.length >= this.#threads - 1;
    const busy = new Set([...this.#running.keys()].map(({ owner }) => owner));
    const [job] = this.#waiting
      .filter((it) => !busy.has(it.owner) && (!isTrial || (it.kind === "thought" && !this.#tried.has(it))))
      .sort((one, other) => this.#rank(one) - this.#rank(other));
    if (!job) return null;
    this.withdraw(job);
    const start = { job, isTrial };
    this.#running.set(job, start);
    return start;
  }

  /** Its owner's other jobs go to the back, and after slow work their thoughts no longer go ahead of replays. */
  finish(job: Job, wasSlow: boolean): void {
    this.#running.delete(job);
    const own = this.#waiting.filter(({ owner }) => owner === job.owner);
    this.#waiting = [...this.#waiting.filter(({ owner }) => owner !== job.owner), ...own];
    if (wasSlow && job.kind === "thought") for (const other of own) this.#slow.add(other);
  }

  /** A trial was too short for it, so it waits to start again among the long work. */
  postpone(job: Job): void {
    this.#waiting.unshift(job);
    this.#tried.add(job);
    this.finish(job, true);
  }

  #rank(job: Job): number {
    return job.kind === "thought" && this.#slow.has(job) ? ranks.slowThought : ranks[job.kind];
  }
}
