import { type ColumnDefinitionBuilder, type Kysely, sql } from "kysely";
import { nameKey } from "../src/names.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const off = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().defaultTo(0);

export async function up(db: Kysely<unknown>): Promise<void> {
  await extendResults(db);
  await createRulings(db);
  await createMarks(db);
  await addNameKeys(db, "members", "name", ["guild_id"]);
  await addNameKeys(db, "players", "nickname", []);
}

async function extendResults({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable("results").addColumn("held", "integer", off).execute();
  await schema.alterTable("results").addColumn("claims", "text").execute();
  await schema
    .createIndex("results_held")
    .on("results")
    .column("user_id")
    .where(sql<boolean>`held = 1`)
    .execute();
}

async function createRulings({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("rulings")
    .addColumn("user_id", "text", required)
    .addColumn("guild_id", "text", required)
    .addColumn("game_id", "text", required)
    .addColumn("counts", "integer", required)
    .addPrimaryKeyConstraint("rulings_key", ["user_id", "guild_id", "game_id"])
    .execute();
  await schema.createIndex("rulings_by_server").on("rulings").column("guild_id").execute();
  await schema
    .createTable("moderation_log")
    .addColumn("guild_id", "text", required)
    .addColumn("sequence", "bigint", required)
    .addColumn("at", "bigint", required)
    .addColumn("action", "text", required)
    .addColumn("moderator_id", "text")
    .addColumn("user_id", "text")
    .addColumn("game_id", "text")
    .addPrimaryKeyConstraint("moderation_log_key", ["guild_id", "sequence"])
    .execute();
  for (const column of ["moderator_id", "user_id"])
    await schema.createIndex(`moderation_log_by_${column}`).on("moderation_log").column(column).execute();
}

async function createMarks({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("nicknames_off")
    .addColumn("user_id", "text", required)
    .addColumn("scope", "text", required)
    .addPrimaryKeyConstraint("nicknames_off_key", ["user_id", "scope"])
    .execute();
  await schema
    .createTable("spent_tries")
    .addColumn("hash", "text", (column) => column.notNull().primaryKey())
    .addColumn("day", "integer", required)
    .execute();
}

const namesAtOnce = 5000;

/** Adds `COLUMN_key` beside a column of names, and fills it through a table of the names that there are. */
async function addNameKeys(
  db: Kysely<unknown>,
  table: string,
  column: string,
  within: string[],
): Promise<void> {
  const [rows, name, key] = [sql.table(table), sql.ref(`${table}.${column}`), `${column}_key`];
  await db.schema.alterTable(table).addColumn(key, "text").execute();
  await sql`create temporary table name_keys (name text primary key, key text)`.execute(db);
  const names = await sql<{ name: string }>`select distinct ${name} as name from ${rows}
    where ${name} is not null`.execute(db);
  for (let from = 0; from < names.rows.length; from += namesAtOnce) {
    const pairs = names.rows
      .slice(from, from + namesAtOnce)
      .map((row) => sql`(${row.name}, ${nameKey(row.name)})`);
    await sql`insert into name_keys values ${sql.join(pairs)}`.execute(db);
  }
  await sql`update ${rows} set ${sql.ref(key)} = (select key from name_keys where name_keys.name = ${name})
    where ${name} is not null`.execute(db);
  await sql`drop table name_keys`.execute(db);
  await db.schema
    .createIndex(`${table}_by_${key}`)
    .on(table)
    .columns([...within, key])
    .execute();
}
