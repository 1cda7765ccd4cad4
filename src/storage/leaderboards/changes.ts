import { sql } from "kysely";
import { chunks } from "../../games/lists.ts";
import type { Database } from "../database.ts";
import { enqueue } from "../engine/round-trips.ts";
import type { StandingRow } from "./tables.ts";

/** SQLite takes 32,766 values in one query. */
const rowsAtOnce = 500;

/** Call it under `lockPlayers`. To replace a row, list it in both. */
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
}
