import type { Compilable, CompiledQuery } from "kysely";
import type { Database } from "../database.ts";
import { CommitUnknown, ConnectionLost, isStorageFault } from "./faults.ts";
import { isPostgres, withConnection } from "./postgres.ts";
import type { ResultCheck } from "./postgres-connection.ts";
import { runQuery } from "./sqlite.ts";

// On PostgreSQL a query costs a wait for the network, so queries share one where they can. SQLite just runs them.

type RowsOf<Queries> = { [At in keyof Queries]: Queries[At] extends Compilable<infer Row> ? Row[] : never };

/** Runs queries in order, in one round trip, and gives the rows of each. */
export async function batchQueries<Queries extends readonly Compilable[] | []>(
  db: Database,
  queries: Queries,
): Promise<RowsOf<Queries>> {
  if (queries.length === 0) return [] as RowsOf<Queries>;
  const compiled: CompiledQuery[] = queries.map((query) => query.compile());
  const results = [];
  if (isPostgres(db)) results.push(...(await withConnection(db, (link) => link.executeAll(compiled))));
  else for (const query of compiled) results.push(await runQuery(db, query));
  return results.map(({ rows }) => rows) as RowsOf<Queries>;
}

/**
 * Runs a statement ahead of the transaction's next query, or its commit, with no round trip of its own.
 * So its error, or what `check` throws, may come from there. Either way, nothing is committed.
 */
export async function enqueue(trx: Database, statement: Compilable, check?: ResultCheck): Promise<void> {
  const compiled = statement.compile();
  if (trx.isTransaction && isPostgres(trx)) return withConnection(trx, (link) => link.hold(compiled, check));
  const result = await runQuery(trx, compiled);
  check?.(result);
}

/** Sends a read with the transaction's next query. What it gives waits for the rows, if they are not in by then. */
export async function prefetch<Row>(trx: Database, query: Compilable<Row>): Promise<() => Promise<Row[]>> {
  let rows: unknown[] | undefined;
  await enqueue(trx, query, (result) => {
    rows = result.rows;
  });
  return async () => {
    if (!rows) await withConnection(trx, (link) => link.executeAll([]));
    return rows as Row[];
  };
}

/**
 * A read outside a transaction, and a write that is left out if the database is full, locked or read-only.
 * On PostgreSQL the write travels with the read even when it is not due, so it must then change nothing.
 */
export async function readAndTryWrite<Row>(
  db: Database,
  read: Compilable<Row>,
  write: Compilable,
  isDue: (rows: Row[]) => boolean,
): Promise<Row[]> {
  let rows: Row[] | undefined;
  try {
    if (isPostgres(db)) {
      await withConnection(db, (link) => {
        link.hold(read.compile(), (result) => {
          rows = result.rows as Row[];
        });
        return link.executeQuery(write.compile());
      });
    } else {
      rows = (await runQuery(db, read.compile())).rows;
      if (isDue(rows)) await runQuery(db, write.compile());
    }
  } catch (error) {
    // The caller does not need to know whether the write succeeded.
    if (!rows)
      throw error instanceof CommitUnknown ? new ConnectionLost(error.message, { cause: error }) : error;
    if (!isStorageFault(error)) throw error;
  }
  return rows as Row[];
}

/** Reads that must agree with each other, whatever is committed between them. */
export function inSnapshot<Result>(db: Database, read: (trx: Database) => Promise<Result>): Promise<Result> {
  if (db.isTransaction) return read(db);
  return db.transaction().setIsolationLevel("repeatable read").setAccessMode("read only").execute(read);
}
