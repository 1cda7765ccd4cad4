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
import { CommitUnknown } from "../faults.ts";
import { prepare, type Statement } from "./sqlite-statement.ts";

/** How long a query waits for another process's lock. Discord allows three seconds for an answer. */
const lockPatienceMs = 1000;
const longestPauseMs = 100;
const cachedStatements = 300;

/** Kysely's own SQLite dialect prepares every query anew, defers its locks, and migrates unguarded. */
export function sqliteDialect(path: string, options: { readonly readonly: boolean }): Dialect {
  let connection: SingleConnection | undefined;
  return {
    createDriver() {
      // SQLite's own wait for a lock would block the event loop, so it gets no time for that.
      connection = new SingleConnection(new Sqlite(path, { ...options, timeout: 0 }));
      return connection;
    },
    createAdapter: () => new TransactionalAdapter(() => connection),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

/** Kysely's way to a connection takes longer than a lookup. Null if the query must go that way, and wait. */
export function runAtOnce<Tables, Row>(
  db: Kysely<Tables>,
  query: CompiledQuery<Row>,
): QueryResult<Row> | null {
  const { adapter } = db.getExecutor();
  if (!(adapter instanceof TransactionalAdapter)) return null;
  return adapter.connection()?.runAtOnce(query, db.isTransaction) ?? null;
}

class TransactionalAdapter extends SqliteAdapter {
  constructor(readonly connection: () => SingleConnection | undefined) {
    super();
  }

  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** The one connection to a file, lent to one caller at a time in order of arrival. */
class SingleConnection implements Driver, DatabaseConnection {
  readonly #file: Sqlite.Database;
  readonly #statements = new LRUCache<string, Statement>({ max: cachedStatements });
  /** The one who has it, and those who wait. */
  #callers = 0;
  #lastInLine = Promise.resolve();
  #handOver = (): void => {};

  constructor(file: Sqlite.Database) {
    this.#file = file;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    this.#callers++;
    const ahead = this.#lastInLine;
    let handOver = this.#handOver;
    this.#lastInLine = new Promise((resolve) => {
      handOver = resolve;
    });
    await ahead;
    this.#handOver = handOver;
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.#callers--;
    this.#handOver();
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
    this.#file.close();
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const deadline = performance.now() + lockPatienceMs;
    for (let pauseMs = 1; ; pauseMs = Math.min(2 * pauseMs, longestPauseMs)) {
      try {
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

  runAtOnce<Row>(query: CompiledQuery, isInTransaction: boolean): QueryResult<Row> | null {
    const isTheirs = isInTransaction ? this.#file.inTransaction : this.#callers === 0 && this.#file.open;
    if (!isTheirs) return null;
    try {
      return this.#run(query);
    } catch (error) {
      if (isLocked(error) && !isInTransaction) return null;
      throw error;
    }
  }

  async *streamQuery<Row>({ sql, parameters }: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    for (const row of this.#file.prepare<unknown[], Row>(sql).iterate(parameters)) yield { rows: [row] };
  }

  #run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    return this.#prepare(sql)(parameters) as QueryResult<Row>;
  }

  #prepare(sql: string): Statement {
    const cached = this.#statements.get(sql);
    if (cached) return cached;
    const statement = prepare(this.#file, sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

function isLocked(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && error.code.startsWith("SQLITE_BUSY");
}
