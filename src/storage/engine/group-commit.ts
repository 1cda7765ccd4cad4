import { setImmediate as endOfTurn } from "node:timers/promises";
import { type Database, isStorageFault } from "../database.ts";
import { isPostgres } from "./postgres.ts";

type Write<Result> = (trx: Database) => Promise<Result>;

interface Waiting {
  /** Writes, and gives the step that tells its caller the result. */
  readonly write: Write<() => void>;
  readonly fail: (error: unknown) => void;
}

/** After this, a group waits no further turn for more writes. */
const gatheringMs = 10;

/**
 * SQLite holds up the event loop while a commit reaches the disk, so the writes that arrive
 * together share a transaction. Each is still all or nothing, and durable when it resolves.
 */
export class GroupCommit {
  readonly #db: Database;
  readonly #waiting: Waiting[] = [];

  constructor(db: Database) {
    this.#db = db;
  }

  /** `write` is rolled back and run again if another fails, so it must touch nothing but the database. */
  run<Result>(write: Write<Result>): Promise<Result> {
    // PostgreSQL commits side by side, and groups them by itself.
    if (isPostgres(this.#db)) return this.#db.transaction().execute(write);
    return new Promise((resolve, fail) => {
      if (this.#waiting.length === 0) void this.#gather().then((group) => this.#commit(group));
      this.#waiting.push({ write: (trx) => write(trx).then((result) => () => resolve(result)), fail });
    });
  }

  /** Waits for a turn of the event loop that brings no new write. An idle loop turns in microseconds. */
  async #gather(): Promise<Waiting[]> {
    const deadline = performance.now() + gatheringMs;
    await endOfTurn();
    let before: number;
    do {
      before = this.#waiting.length;
      await endOfTurn();
    } while (this.#waiting.length > before && performance.now() < deadline);
    return this.#waiting.splice(0);
  }

  async #commit(group: readonly Waiting[]): Promise<void> {
    const reports: (() => void)[] = [];
    try {
      await this.#db.transaction().execute(async (trx) => {
        for (const { write } of group) reports.push(await write(trx));
      });
      for (const report of reports) report();
    } catch (error) {
      if (group.length === 1 || isStorageFault(error)) for (const { fail } of group) fail(error);
      // One write is at fault, and must not take the others with it.
      else for (const alone of group) await this.#commit([alone]);
    }
  }
}
