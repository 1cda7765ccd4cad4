import { sql } from "kysely";
import { chunks } from "../../games/lists.ts";
import type { Database } from "../database.ts";
import type { StandingRow, UncountedRow } from "../result-tables.ts";
import { enqueue } from "../round-trips.ts";
import { listOf } from "./lists.ts";

/** SQLite takes 32,766 values in one query. */
const rowsAtOnce = 500;

/**
 * The only way to change `standings`, and only under `lockPlayers`. `removed` are rows as they are stored.
 * It touches nothing that players share: what it does to the size of a list is noted in `uncounted`.
 */
export async function changeStandings(
  trx: Database,
  { removed = [], added = [] }: Partial<Record<"removed" | "added", readonly StandingRow[]>>,
): Promise<void> {
  for (const rows of chunks(removed, rowsAtOnce)) {
    const keys = rows.map((row) => sql`(${row.user_id}, ${row.board}, ${row.scope}, ${row.period})`);
    const isRemoved = sql<boolean>`(user_id, board, scope, period) in (
      select column1, column2, column3, column4 from (values ${sql.join(keys)}) as removed)`;
    await enqueue(trx, trx.deleteFrom("standings").where(isRemoved));
  }
  for (const rows of chunks(added, rowsAtOnce)) await enqueue(trx, trx.insertInto("standings").values(rows));
  for (const rows of chunks([...notesOf(removed, -1), ...notesOf(added, 1)], rowsAtOnce))
    await enqueue(trx, trx.insertInto("uncounted").values(rows));
}

function notesOf(rows: readonly StandingRow[], change: number): UncountedRow[] {
  return rows
    .filter(({ hidden }) => !hidden)
    .map((row) => ({ ...listOf(row), sort_key: row.sort_key, sequence: row.sequence, change }));
}
