import { sql } from "kysely";
import { Failure } from "../../common/failure.ts";
import {
  bringUpToDate,
  closeAfter,
  type Database,
  isPostgresUrl,
  openDatabase,
  requireExisting,
  type Tables,
  withoutTimeouts,
} from "../database.ts";

/** PostgreSQL takes 65,535 values in one query. */
const rowsPerInsert = 500;

/** Other tables refer to these, so they go first. Seats copied after `erasures` would all be spared. */
const parents: readonly string[] = ["players", "games", "seats"] satisfies (keyof Tables)[];

/** Copies every row of a SQLite database into an empty PostgreSQL one, or none. Returns how many. */
export async function copyToPostgres(path: string, url: string): Promise<number> {
  if (!isPostgresUrl(url)) throw new Failure("The target must be an address that starts with postgres://.");
  if (isPostgresUrl(path))
    throw new Failure("DATABASE_URL must name the SQLite file to copy, but names PostgreSQL.");
  requireExisting(path);
  return closeAfter(await openDatabase(path), (source) =>
    withoutTimeouts(url, "The target", async (target) => {
      await refuseOccupied(target);
      await bringUpToDate(target);
      return source
        .transaction()
        .execute((from) => target.transaction().execute((to) => copyTables(from, to)));
    }),
  );
}

async function refuseOccupied(target: Database): Promise<void> {
  for (const { schema = "public", name } of await target.introspection.getTables()) {
    const { rows } = await sql`select 1 from ${sql.id(schema, name)} limit 1`.execute(target);
    if (rows.length > 0) {
      throw new Failure(
        `The target is not empty: its table ${name} has rows. Create a new database for the copy.`,
      );
    }
  }
}

async function copyTables(from: Database, to: Database): Promise<number> {
  const names = (await from.introspection.getTables()).map((table) => table.name);
  let copied = 0;
  for (const name of new Set([...parents, ...names]))
    copied += await copyTable(from, to, name as keyof Tables);
  // SQLite numbers results with a counter, and PostgreSQL's sequence must go on from there.
  await sql`select setval('result_numbers', value) from counters where name = 'results' and value > 0`.execute(
    to,
  );
  // Without statistics, the planner would take the new tables for empty ones.
  await sql`analyze`.execute(to);
  return copied;
}

async function copyTable(from: Database, to: Database, table: keyof Tables): Promise<number> {
  let copied = 0;
  for await (const rows of inBatches(from.selectFrom(table).selectAll().stream())) {
    await to.insertInto(table).values(rows).execute();
    copied += rows.length;
  }
  return copied;
}

async function* inBatches<Row>(rows: AsyncIterable<Row>): AsyncGenerator<Row[]> {
  const batch: Row[] = [];
  for await (const row of rows) {
    if (batch.push(row) === rowsPerInsert) yield batch.splice(0);
  }
  if (batch.length > 0) yield batch;
}
