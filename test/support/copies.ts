import { sql } from "kysely";
import type { Database } from "../../src/storage/database.ts";

interface Copies {
  readonly count: number;
  /** Each is this much older than the one before. */
  readonly apartMs: number;
  /** How many have been made of this game already. */
  readonly after?: number;
}

/** Stores a game again and again under new ids, with its seats, moves or archive, and results. */
export async function copyGame(
  db: Database,
  id: string,
  { count, apartMs, after = 0 }: Copies,
): Promise<void> {
  const tables = await db.introspection.getTables();
  const earlier = (column: string) => sql`${sql.ref(column)} - n * ${sql.lit(apartMs)}`;
  // As long as a real id, and as scattered over an index. The multiplier is odd, so no two are alike.
  const newId = sql`substr(cast(10000000000 + n * 2654435761 % 4294967296 as text), 2) || ${id.slice(0, 3)}`;
  const changed = {
    id: newId,
    game_id: newId,
    started_at: earlier("started_at"),
    joined_at: earlier("joined_at"),
    finished_at: earlier("finished_at"),
    sequence: sql`sequence - n`,
    duration_ms: sql`duration_ms + 1 + n * 7919 % 60000`,
    score: sql`score - 1 - n % 100`,
  };
  for (const table of ["games", "seats", "moves", "archives", "results"]) {
    const columns = tables.find(({ name }) => name === table)?.columns.map(({ name }) => name) ?? [];
    const values = columns.map((name) => changed[name as keyof typeof changed] ?? sql.ref(name));
    await sql`
      with recursive numbers(n) as (
        select cast(${sql.lit(after + 1)} as bigint) union all select n + 1 from numbers where n < ${sql.lit(after + count)}
      )
      insert into ${sql.table(table)} (${sql.join(columns.map((name) => sql.ref(name)))})
      select ${sql.join(values)} from numbers cross join ${sql.table(table)}
      where ${sql.ref(table === "games" ? "id" : "game_id")} = ${id}`.execute(db);
  }
}
