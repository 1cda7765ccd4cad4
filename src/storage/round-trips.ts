import type { Compilable, CompiledQuery } from "kysely";
import type { Database } from "./database.ts";
import { isPostgres, withConnection } from "./engines/postgres.ts";
import type { Check } from "./engines/postgres-connection.ts";
import { runAtOnce } from "./engines/sqlite.ts";

// On PostgreSQL a query costs a wait for the network, so queries share one where they can. SQLite just runs them.

type RowsOf<Queries> = { [At in keyof Queries]: Queries[At] extends Compilable<infer Row> ? Row[] : never };

/** Runs queries in order, in one round trip, and gives the rows of each. */
export async function together<Queries extends readonly Compilable[] | []>(
  db: Database,
  queries: Queries,
): Promise<RowsOf<Queries>> {
  if (queries.length === 0) return [] as RowsOf<Queries>;
  const compiled: CompiledQuery[] = queries.map((query) => query.compile());
  const results = [];
  if (isPostgres(db)) results.push(...(await withConnection(db, (link) => link.executeAll(compiled))));
  else for (const query of compiled) results.push(runAtOnce(db, query) ?? (await db.executeQuery(query)));
  return results.map(({ rows }) => rows) as RowsOf<Queries>;
}

/**
 * Runs a statement ahead of the transaction's next query, or its commit, with no round trip of its own.
 * So its error, or what `check` throws, may come from there. Either way, nothing is committed.
 */
export async function enqueue(trx: Database, statement: Compilable, check?: Check): Promise<void> {
  const compiled = statement.compile();
  if (trx.isTransaction && isPostgres(trx)) return withConnection(trx, (link) => link.hold(compiled, check));
  const result = runAtOnce(trx, compiled) ?? (await trx.executeQuery(compiled));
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

/** Reads that must agree with each other, whatever is committed between them. */
export function inSnapshot<Result>(db: Database, read: (trx: Database) => Promise<Result>): Promise<Result> {
  if (db.isTransaction) return read(db);
  return db.transaction().setIsolationLevel("repeatable read").setAccessMode("read only").execute(read);
}
