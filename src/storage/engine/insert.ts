import type { InsertObject, InsertQueryBuilder, InsertResult } from "kysely";
import type { Database, Tables } from "../database.ts";

/** An insert that skips each row whose key is stored already. */
export function insertIfAbsent<Table extends keyof Tables>(
  db: Database,
  table: Table,
  rows: InsertObject<Tables, Table> | readonly InsertObject<Tables, Table>[],
): InsertQueryBuilder<Tables, Table, InsertResult> {
  const insert = db.insertInto(table).values(rows);
  return insert.onConflict((conflict) => conflict.doNothing());
}
