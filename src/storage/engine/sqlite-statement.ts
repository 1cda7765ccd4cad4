import type Sqlite from "better-sqlite3";
import type { QueryResult } from "kysely";

export type SqliteStatement = (parameters: readonly unknown[]) => QueryResult<unknown>;

export function prepare(file: Sqlite.Database, sql: string): SqliteStatement {
  const statement = file.prepare<unknown[], unknown[]>(sql);
  if (!statement.reader)
    return (parameters) => ({ rows: [], numAffectedRows: BigInt(statement.run(...parameters).changes) });
  // Its columns may change with a migration, even another process's.
  if (sql.includes("*")) return (parameters) => ({ rows: statement.all(...parameters) });
  // The driver would look up every column's name again for each row, which is a quarter of a lookup's cost.
  // A generated object literal is quicker than setting the fields in a loop.
  const fields = statement.columns().map(({ name }, place) => `${JSON.stringify(name)}: values[${place}]`);
  const rowOf = new Function("values", `return { ${fields} }`) as (values: unknown[]) => unknown;
  statement.raw();
  return (parameters) => ({ rows: statement.all(...parameters).map(rowOf) });
}
