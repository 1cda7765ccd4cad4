import { randomBytes } from "node:crypto";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { sql } from "kysely";
import pg from "pg";
import type { Database } from "../../src/storage/database.ts";
import { isPostgres, poolSize } from "../../src/storage/engines/postgres.ts";
import type { GameRow } from "../../src/storage/game-tables.ts";
import { readGame } from "../../src/storage/games.ts";

/** The PostgreSQL server that the tests run on, if any. Its user must be allowed to create databases. */
export const postgresServer = process.env.TEST_DATABASE_URL || null;

/** An empty database of its own for one test: on PostgreSQL if there is a server, else a SQLite file. */
export async function freshDatabaseUrl(): Promise<string> {
  return postgresServer === null ? freshPath("mokki.db") : createDatabase(postgresServer);
}

/** A file that does not exist yet, in a new temporary folder. */
export function freshPath(name: string): string {
  return join(mkdtempSync(join(tmpdir(), "mokki-test-")), name);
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

async function createDatabase(server: string): Promise<string> {
  const name = `mokki_test_${randomBytes(8).toString("hex")}`;
  const client = new pg.Client(server);
  await client.connect();
  try {
    await client.query(`create database ${name}`);
  } finally {
    await client.end();
  }
  const url = new URL(server);
  url.pathname = name;
  return url.href;
}

/** Opening one has a time limit, which a crowd could make a slow machine miss. */
export async function openEveryConnection(db: Database): Promise<void> {
  if (isPostgres(db)) await Promise.all(Array.from({ length: poolSize }, () => sql`select 1`.execute(db)));
}
