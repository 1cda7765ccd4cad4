import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import Sqlite from "better-sqlite3";
import { Kysely, sql } from "kysely";
import { migrations } from "../../../migrations/index.ts";
import { Failure } from "../../common/failure.ts";
import {
  closeAfter,
  type Database,
  isPostgresUrl,
  sqliteFailure,
  type Tables,
  withoutTimeouts,
} from "../database.ts";
import { refuseNewer } from "./migrate.ts";
import { sqliteDialect } from "./sqlite.ts";
import { refuseForeignWal } from "./wal.ts";

export interface Condition {
  readonly exists: boolean;
  /** Numbers of migrations. */
  readonly applied: number;
  readonly pending: number;
}

/** The first migration makes these, so it fails beside another program's tables of the same name. */
const firstTables: readonly string[] = [
  "meta",
  "players",
  "games",
  "seats",
  "moves",
] satisfies (keyof Tables)[];

/** Throws the `Failure` that a start would meet. It creates, migrates and writes nothing. */
export function inspectDatabase(url: string): Promise<Condition> {
  if (isPostgresUrl(url)) return withoutTimeouts(url, "DATABASE_URL", inspectPostgres);
  return inspectSqlite(url).catch((error: unknown) => {
    throw sqliteFailure(url, error);
  });
}

async function inspectSqlite(path: string): Promise<Condition> {
  // The library loads its binary only now, and an install may have left that out.
  new Sqlite(":memory:").close();
  if (path !== ":memory:") requireWritable(resolve(path));
  if (!existsSync(path)) return { exists: false, applied: 0, pending: Object.keys(migrations).length };
  refuseForeignWal(path);
  // A read-only connection would leave new -wal and -shm files behind, and a writable one would fold in an old -wal.
  const readonly = existsSync(`${realpathSync(path)}-wal`);
  return closeAfter(new Kysely({ dialect: sqliteDialect(path, { readonly }) }), async (db) => {
    const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
    const verdict = rows[0]?.quick_check ?? "ok";
    if (verdict !== "ok") throw new Sqlite.SqliteError(verdict, "SQLITE_CORRUPT");
    return conditionOf(db);
  });
}

export function requireWritable(path: string): void {
  let folder = dirname(path);
  while (!existsSync(folder)) folder = dirname(folder);
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder`);
  for (const each of [folder, path, `${path}-wal`, `${path}-shm`].filter(existsSync))
    accessSync(each, constants.W_OK);
}

async function inspectPostgres(db: Database): Promise<Condition> {
  const { rows } = await sql<{ schema: string | null; replica: boolean; creates: boolean | null }>`
    select current_schema() as schema, current_setting('transaction_read_only') = 'on' as replica,
      has_schema_privilege(current_schema(), 'create') as creates`.execute(db);
  const [access] = rows;
  if (access?.replica)
    throw new Failure("DATABASE_URL names a read-only PostgreSQL database. Name the primary server.");
  const condition = await conditionOf(db, access?.schema);
  if (condition.pending > 0 && !access?.creates) {
    throw new Failure(
      "DATABASE_URL names a user who may not create tables. Make them the owner of the database.",
    );
  }
  if (condition.applied > 0) {
    const { rows } = await sql`select 1 where has_table_privilege('games', 'update')`.execute(db);
    if (rows.length === 0) {
      throw new Failure(
        "DATABASE_URL names a user who may not save games. Make them the owner of the tables.",
      );
    }
  }
  return condition;
}

async function conditionOf(db: Database, schema?: string | null): Promise<Condition> {
  await refuseNewer(db, migrations);
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  const names = tables.filter((table) => table.schema === schema).map(({ name }) => name);
  const applied = names.includes("kysely_migration")
    ? (await sql`select name from kysely_migration`.execute(db)).rows.length
    : 0;
  const clash = applied === 0 && firstTables.find((name) => names.includes(name));
  if (clash) {
    throw new Failure(
      `DATABASE_URL names another program's database, which has a table ${clash}. Give Mökki one of its own.`,
    );
  }
  return { exists: true, applied, pending: Object.keys(migrations).length - applied };
}
