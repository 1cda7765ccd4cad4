import type Sqlite from "better-sqlite3";

// Taking and dropping SQLite's read lock costs as much as a lookup does, so lookups that follow each other share it.
// It is dropped before the event loop brings any new request, which therefore sees every earlier commit.

let holder: ReadLock | null = null;

/** For any connection that is about to do more than look up: the lookups after it must see what it writes. */
export function dropReadLock(): void {
  holder?.drop();
  holder = null;
}

export class ReadLock {
  readonly #file: Sqlite.Database;
  #begin: Sqlite.Statement | undefined;
  #end: Sqlite.Statement | undefined;

  constructor(file: Sqlite.Database) {
    this.#file = file;
  }

  /** The next lookup takes the lock, and it stays until the promises that are ready have all run. */
  hold(): void {
    if (this.#file.inTransaction) return;
    dropReadLock();
    this.#begin ??= this.#file.prepare("begin");
    this.#begin.run();
    holder = this;
    process.nextTick(dropReadLock);
  }

  drop(): void {
    this.#end ??= this.#file.prepare("rollback");
    // After an I/O error, SQLite may have rolled back by itself.
    if (this.#file.inTransaction) this.#end.run();
  }
}
