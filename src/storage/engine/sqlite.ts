import { realpathSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type TransactionSettings,
} from "kysely";
import { LRUCache } from "lru-cache";
import { CommitUnknown } from "./faults.ts";
import { dropReadLock, ReadLock } from "./sqlite-read-lock.ts";
import { prepare, type SqliteStatement } from "./sqlite-statement.ts";

/** How long a query waits for another process's lock. Discord allows three seconds for an answer. */
const lockPatienceMs = 1000;
const longestPauseMs = 100;
const cachedStatements = 300;

const openFiles = new Map<Sqlite.Database, string>();

/** Whether this process has a connection to the file. */
export function isOpenHere(path: string): boolean {
  return [...openFiles.values()].includes(realpathSync(path));
}

/** Kysely's own SQLite dialect prepares every query anew, defers its locks, and migrates unguarded. */
export function sqliteDialect(path: string, options: { readonly readonly: boolean }): Dialect {
  // SQLite's own wait for a lock would block the event loop, so it gets no time for that.
  const connection = new SingleConnection(new Sqlite(path, { ...options, timeout: 0 }));
  return {
    createDriver: () => connection,
    createAdapter: () => new TransactionalAdapter(connection),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

/** As `db.executeQuery`. On SQLite it spares a query that need not wait the dozen promises that Kysely would make. */
export function runQuery<Tables, Row>(
  db: Kysely<Tables>,
  query: CompiledQuery<Row>,
): QueryResult<Row> | Promise<QueryResult<Row>> {
  const { adapter } = db.getExecutor();
  const result =
    adapter instanceof TransactionalAdapter && adapter.connection.runNow(query, db.isTransaction);
  return result || db.executeQuery(query);
}

class TransactionalAdapter extends SqliteAdapter {
  constructor(readonly connection: SingleConnection) {
    super();
  }

  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** The one connection to a file, lent to one caller at a time in order of arrival. */
class SingleConnection implements Driver, DatabaseConnection {
  readonly #file: Sqlite.Database;
  readonly #statements = new LRUCache<string, SqliteStatement>({ max: cachedStatements });
  readonly #readLock: ReadLock;
  #lastInLine = Promise.resolve();
  /** How many callers are waiting for the connection, counting the one that has it. */
  #inLine = 0;
  #release = (): void => {};

  constructor(file: Sqlite.Database) {
    this.#file = file;
    this.#readLock = new ReadLock(file);
    if (!file.memory) openFiles.set(file, realpathSync(file.name));
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    this.#inLine++;
    const ahead = this.#lastInLine;
    let release = this.#release;
    this.#lastInLine = new Promise((resolve) => {
      release = resolve;
    });
    await ahead;
    this.#release = release;
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.#inLine--;
    this.#release();
  }

  /** Takes the write lock at once: a transaction that reads first could be refused it later. */
  async beginTransaction(_: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    await this.executeQuery(CompiledQuery.raw(accessMode === "read only" ? "begin" : "begin immediate"));
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw("commit")).catch((error: unknown) => {
      // The commit may be in the file, and be found there at the next start.
      const isUnconfirmed = error instanceof Sqlite.SqliteError && error.code.startsWith("SQLITE_IOERR");
      throw isUnconfirmed ? new CommitUnknown(error.message, { cause: error }) : error;
    });
  }

  async rollbackTransaction(): Promise<void> {
    // After a full disk or an I/O error, SQLite may have rolled back by itself.
    if (this.#file.inTransaction) await this.executeQuery(CompiledQuery.raw("rollback"));
  }

  async destroy(): Promise<void> {
    await this.#lastInLine;
    dropReadLock();
    this.#file.close();
    openFiles.delete(this.#file);
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const deadline = performance.now() + lockPatienceMs;
    for (let pauseMs = 1; ; pauseMs = Math.min(2 * pauseMs, longestPauseMs)) {
      try {
        dropReadLock();
        return this.#run(query);
      } catch (error) {
        if (!isLocked(error) || this.#file.inTransaction || performance.now() >= deadline) throw error;
      }
      // Stepping out of line lets reads through, and lets blocked writes wait side by side.
      await this.releaseConnection();
      await sleep(pauseMs);
      await this.acquireConnection();
    }
  }

  /** Null if the query has to wait, for the connection or for another process's lock. */
  runNow<Row>(query: CompiledQuery<Row>, hasConnection: boolean): QueryResult<Row> | null {
    if (!this.#file.open || (this.#inLine > 0 && !hasConnection)) return null;
    try {
      if (!hasConnection && query.query.kind === "SelectQueryNode") this.#readLock.hold();
      else dropReadLock();
      return this.#run(query);
    } catch (error) {
      if (isLocked(error) && !hasConnection) return null;
      throw error;
    }
  }

  async *streamQuery<Row>({ sql, parameters }: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    dropReadLock();
    for (const row of this.#file.prepare<unknown[], Row>(sql).iterate(parameters)) yield { rows: [row] };
  }

  #run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    return this.#prepare(sql)(parameters) as QueryResult<Row>;
  }

  #prepare(sql: string): SqliteStatement {
    const cached = this.#statements.get(sql);
    if (cached) return cached;
    const statement = prepare(this.#file, sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

export function isLocked(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && error.code.startsWith("SQLITE_BUSY");
}
