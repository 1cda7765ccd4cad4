import { LRUCache } from "lru-cache";

/**
 * - `urgent`: a move, hint or board, which a player cannot go on without.
 * - `animation`: it comes with an answer that can do without it.
 * - `long`: such as a replay, a review or a dense board.
 */
export type JobKind = "urgent" | "animation" | "long";

export interface ScheduledJob {
  readonly owner: string;
  readonly kind: JobKind;
}

const ranks = { urgent: 0, animation: 1, long: 2 } as const;
const waitingPerOwner = 8;
const waitingInAll = 64;
/** Any one job can be slow, on a new thread or a busy machine. */
const slowRunToDemote = 2;
/** Shorter than a job may wait, or others' replays could keep a demoted player's move waiting until it is refused. */
const slowRunLastsMs = 5000;

/** Decides which job runs next. A player has at most one job running, so one player cannot fill both threads. */
export class Schedule<Job extends ScheduledJob> {
  #waiting: Job[] = [];
  readonly #running = new Set<Job>();
  /** By owner, how many of their latest urgent jobs in a row were slow. */
  readonly #slowRuns = new LRUCache<string, number>({ max: 1000, ttl: slowRunLastsMs, ttlResolution: 0 });

  get waiting(): readonly Job[] {
    return this.#waiting;
  }

  get running(): Job[] {
    return [...this.#running];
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

  /** The job for an idle thread. Thread 0 takes only quick urgent jobs, so that slow work cannot hold up every move. */
  next(thread: number): Job | null {
    const busy = new Set(this.running.map(({ owner }) => owner));
    const [job] = this.#waiting
      .filter((it) => !busy.has(it.owner) && (thread > 0 || this.#rank(it) === ranks.urgent))
      .sort((one, other) => this.#rank(one) - this.#rank(other));
    if (!job) return null;
    this.withdraw(job);
    this.#running.add(job);
    return job;
  }

  /** Its owner's other jobs go to the back, so that players take turns. */
  finish(job: Job, wasSlow: boolean): void {
    this.#running.delete(job);
    if (job.kind === "urgent") this.#slowRuns.set(job.owner, wasSlow ? this.#slowRunOf(job) + 1 : 0);
    const own = this.#waiting.filter(({ owner }) => owner === job.owner);
    this.#waiting = [...this.#waiting.filter(({ owner }) => owner !== job.owner), ...own];
  }

  #slowRunOf({ owner }: Job): number {
    return this.#slowRuns.get(owner) ?? 0;
  }

  /** A player whose urgent jobs keep being slow, as hints on a tangled board are, queues with the long jobs. */
  #rank(job: Job): number {
    return job.kind === "urgent" && this.#slowRunOf(job) >= slowRunToDemote ? ranks.long : ranks[job.kind];
  }
}
