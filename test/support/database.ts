import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { sql } from "kysely";
import pg from "pg";
import { type Database, openDatabase } from "../../src/storage/database.ts";
import { isPostgres, poolSize } from "../../src/storage/engine/postgres.ts";
import { readGame } from "../../src/storage/games/index.ts";
import type { GameRow } from "../../src/storage/games/tables.ts";

/** The PostgreSQL server that the tests run on, if any. Its user must be allowed to create databases. */
export const postgresServer = process.env.TEST_DATABASE_URL || null;

/** An empty database of its own for one test: on PostgreSQL if there is a server, else a SQLite file. */
export async function freshDatabaseUrl(): Promise<string> {
  return postgresServer === null ? freshPath("mokki.db") : createDatabase(postgresServer);
}

let migratedFile: Buffer | undefined;
let migratedTemplate: Promise<string> | undefined;

/** The same for a test that is not about migrating: it comes with its tables, which is quicker. */
export async function readyDatabaseUrl(): Promise<string> {
  if (postgresServer !== null) {
    migratedTemplate ??= createTemplate(postgresServer);
    return createDatabase(postgresServer, await migratedTemplate);
  }
  const url = await freshDatabaseUrl();
  if (migratedFile) {
    writeFileSync(url, migratedFile);
  } else {
    await (await openDatabase(url)).destroy();
    migratedFile = readFileSync(url);
  }
  return url;
}

/** No test cuts the power, so a commit need not wait for the disk. */
export async function withoutFsync(db: Database): Promise<Database> {
  if (!isPostgres(db)) await sql`pragma synchronous = off`.execute(db);
  return db;
}

/** A file that does not exist yet, in a new temporary folder that is removed after the test run. */
export function freshPath(name: string): string {
  return join(mkdtempSync(join(process.env.TEST_TEMP_FOLDER ?? tmpdir(), "mokki-test-")), name);
}

/** For spies, as better-sqlite3 does not export the class. */
export function sqliteStatementPrototype(): Sqlite.Statement {
  const empty = new Sqlite(":memory:");
  const prototype = Object.getPrototypeOf(empty.prepare("select 1"));
  empty.close();
  return prototype;
}

/** With its state, even if the game has been packed. */
export async function savedRow(db: Database, id: string): Promise<GameRow> {
  const saved = await readGame(db, id);
  if (!saved) throw new Error(`There is no game ${id}`);
  return saved.row;
}

async function runOn(server: string, statement: string): Promise<void> {
  const client = new pg.Client(server);
  await client.connect();
  try {
    await client.query(statement);
  } finally {
    await client.end();
  }
}

async function createDatabase(server: string, template = "template1"): Promise<string> {
  const name = `mokki_test_${randomUUID().replaceAll("-", "")}`;
  await runOn(server, `create database ${name} template ${template}`);
  const url = new URL(server);
  url.pathname = name;
  return url.href;
}

/** The name of a migrated database to copy. */
async function createTemplate(server: string): Promise<string> {
  const url = await createDatabase(server);
  await (await openDatabase(url)).destroy();
  const name = new URL(url).pathname.slice(1);
  // PgBouncer keeps its connections open, and a database that is in use cannot be copied.
  await runOn(server, `alter database ${name} allow_connections false`);
  await runOn(server, `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`);
  return name;
}

/** Opening one has a time limit, which a crowd could make a slow machine miss. */
export async function openEveryConnection(db: Database): Promise<void> {
  if (isPostgres(db)) await Promise.all(Array.from({ length: poolSize }, () => sql`select 1`.execute(db)));
}

/** All that is stored, as text to search. */
export async function everyRow(db: Database): Promise<string> {
  const tables = await db.introspection.getTables();
  return JSON.stringify(
    await Promise.all(
      tables.map(({ name }) =>
        db
          .selectFrom(name as "games")
          .selectAll()
          .execute(),
      ),
    ),
  );
}
