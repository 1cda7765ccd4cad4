import { isDeepStrictEqual } from "node:util";
import type { Compilable, CompiledQuery, DialectAdapter } from "kysely";
import type { Database } from "./database.ts";

/**
 * A query that every click makes. Building its SQL takes longer than running it, so that is done once
 * for each database. Its only parameters must be the keys, in their order.
 */
export function preparedQuery<Keys extends string[], Row>(
  build: (db: Database, ...keys: Keys) => Compilable<Row>,
): (db: Database, ...keys: Keys) => Promise<Row[]> {
  const compiled = new WeakMap<DialectAdapter, CompiledQuery<Row>>();
  return async (db, ...keys) => {
    const { adapter } = db.getExecutor();
    let query = compiled.get(adapter);
    if (query === undefined) {
      query = build(db, ...keys).compile();
      if (!isDeepStrictEqual(query.parameters, keys)) throw new Error(`Not a lookup by keys: ${query.sql}`);
      compiled.set(adapter, query);
    }
    return (await db.executeQuery<Row>({ ...query, parameters: keys })).rows;
  };
}
