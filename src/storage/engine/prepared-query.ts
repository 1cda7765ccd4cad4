import { isDeepStrictEqual } from "node:util";
import type { Compilable, CompiledQuery, DialectAdapter } from "kysely";
import type { Database } from "../database.ts";
import { runQuery } from "./sqlite.ts";

type Key = string | number | null;

interface PreparedQuery<Keys extends Key[], Row> {
  (db: Database, ...keys: Keys): Promise<Row[]>;
  /** The query, not yet run: for `batchQueries` or `enqueue`. */
  bound(db: Database, ...keys: Keys): Compilable<Row>;
}

/**
 * A query that every click makes. Building its SQL takes longer than running it, so that is done once
 * for each database. Its only parameters must be the keys, in their order. On SQLite it is faster if it
 * names its columns.
 */
export function preparedQuery<Keys extends Key[], Row>(
  build: (db: Database, ...keys: Keys) => Compilable<Row>,
): PreparedQuery<Keys, Row> {
  const compiled = new WeakMap<DialectAdapter, CompiledQuery<Row>>();
  function compile(db: Database, keys: Keys): CompiledQuery<Row> {
    const { adapter } = db.getExecutor();
    let query = compiled.get(adapter);
    if (query === undefined) {
      query = build(db, ...keys).compile();
      if (!isDeepStrictEqual(query.parameters, keys)) throw new Error(`Not a lookup by keys: ${query.sql}`);
      compiled.set(adapter, query);
    }
    return { sql: query.sql, query: query.query, queryId: query.queryId, parameters: keys };
  }
  async function run(db: Database, ...keys: Keys): Promise<Row[]> {
    return (await runQuery(db, compile(db, keys))).rows;
  }
  return Object.assign(run, {
    bound: (db: Database, ...keys: Keys) => ({ compile: () => compile(db, keys) }),
  });
}
