import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Kysely, sql } from "kysely";
import pg from "pg";
import { migrations } from "../../migrations/index.ts";
import { Failure } from "../common/failure.ts";
import type { AchievementTables } from "./achievements/index.ts";
import { reasonOf } from "./engine/faults.ts";
import { appliedMigrations, migrate, refuseNewer } from "./engine/migrate.ts";
import { postgresDialect } from "./engine/postgres.ts";
import { postgresFailure } from "./engine/postgres-failure.ts";
import { preferTls } from "./engine/postgres-tls.ts";
import { safetyCopyPath, writeCopy } from "./engine/safety-copies.ts";
import { sqliteDialect } from "./engine/sqlite.ts";
import { refuseForeignWal } from "./engine/wal.ts";
import type { GameTables } from "./games/tables.ts";
import type { GuestTables } from "./guests/index.ts";
import type { ResultTables } from "./leaderboards/tables.ts";
import type { ModerationTables } from "./moderation/tables.ts";
import type { NoticeTables } from "./notices/index.ts";
import type { PostTables } from "./posts/tables.ts";
import type { PuzzleTables } from "./puzzles/index.ts";
import type { SignInTables } from "./sign-in/index.ts";
import type { WatchingTables } from "./watching/index.ts";

export { isStorageFault, isUniqueViolation } from "./engine/faults.ts";

export type Tables = GameTables &
  GuestTables &
  ModerationTables &
  NoticeTables &
  PostTables &
  ResultTables &
  PuzzleTables &
  WatchingTables &
  AchievementTables &
  SignInTables;

/** A transaction is accepted wherever this is. */
export type Database = Kysely<Tables>;

/** In kB. better-sqlite3's 16 MB would only repeat what the operating system has cached. */
export const sqliteCache = "cache_size = -2000";

// A move that a player saw survives a power cut, and deleted personal data is overwritten.
const pragmas = [
  "journal_mode = wal",
  "synchronous = full",
  "foreign_keys = on",
  "secure_delete = on",
  sqliteCache,
];

const sqliteCures: Readonly<Record<string, string>> = {
  SQLITE_NOTADB: "Point it at Mökki's database, or at a file that does not exist yet.",
  SQLITE_CORRUPT: "Put a backup in its place with mokki restore FILE.",
  SQLITE_BUSY: "Close the program that holds it locked.",
  SQLITE_FULL: "Free some disk space.",
};

export function isPostgresUrl(url: string): boolean {
  return /^postgres(ql)?:\/\//i.test(url);
}

/** A mistyped address must not become a file's name, password and all. One letter is a Windows drive. */
export function isFilePath(url: string): boolean {
  return !/^[a-z][a-z\d+]+:/i.test(url);
}

export function isSqliteFile(url: string): boolean {
  return isFilePath(url) && url !== ":memory:";
}

/** Which database it is, for a log or a message: never with its password. */
export function describeDatabase(url: string): string {
  if (url === ":memory:") return "a SQLite database in memory";
  if (!isPostgresUrl(url)) return `the SQLite file ${resolve(url)}`;
  // A client fills in what the address leaves out, and does not connect until it is told to.
  const { database, host, port } = new pg.Client(url);
  return `the PostgreSQL database ${database} on ${host}:${port}`;
}

interface OpenOptions {
  /** Migrates a SQLite file without keeping a copy of it first. */
  readonly skipCopy?: boolean;
  onCopied?(path: string): void;
}

/** Opens a SQLite file's path or a `postgres://` address, and brings its tables up to date. */
export async function openDatabase(url: string, options: OpenOptions = {}): Promise<Database> {
  if (isPostgresUrl(url)) {
    const address = await preferTls(url);
    await withoutTimeouts(address, "DATABASE_URL", bringUpToDate);
    return new Kysely({ dialect: postgresDialect(address, { noTimeout: false }) });
  }
  if (!isFilePath(url)) {
    throw new Failure(
      "DATABASE_URL must be a SQLite file's path, or an address that starts with postgres://.",
    );
  }
  return openSqlite(url, options).catch((error: unknown) => {
    throw sqliteFailure(url, error);
  });
}

/** Lends a connection with no time limit on its queries. `setting` is what a failure calls the address. */
export async function withoutTimeouts<Result>(
  url: string,
  setting: string,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  try {
    const dialect = postgresDialect(await preferTls(url, setting), { noTimeout: true });
    return await closeAfter(new Kysely({ dialect }), work);
  } catch (error) {
    throw error instanceof Failure ? error : postgresFailure(setting, error);
  }
}

export async function bringUpToDate(db: Database): Promise<void> {
  await refuseNewer(db, migrations);
  await migrate(db, migrations);
}

/** For commands that work on stored data, and would only mislead by making an empty database. */
export function requireExisting(url: string): void {
  if (!isFilePath(url) || existsSync(url)) return;
  throw new Failure(
    `There is no database at ${resolve(url)}. Run this in the bot's folder, or set DATABASE_URL.`,
  );
}

/** Neither creates, migrates nor changes the file. */
export function readSqlite(path: string): Database {
  refuseForeignWal(path);
  return new Kysely({ dialect: sqliteDialect(path, { readonly: true }) });
}

export async function closeAfter<Result>(
  db: Database,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

export function sqliteFailure(path: string, error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (/bindings file|NODE_MODULE_VERSION/.test(reasonOf(error))) {
    return new Failure(
      "SQLite is not built for this version of Node. Run npm rebuild better-sqlite3 where Mökki is installed.",
    );
  }
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  const cure = sqliteCures[code] ?? "Choose a file in a folder that this user can write to.";
  return new Failure(`DATABASE_URL names ${path}, which cannot be used (${reasonOf(error)}). ${cure}`);
}

/** Resolves to the copy's path, or to null if there is nothing to migrate. */
async function copyBeforeUpgrade(db: Database, path: string): Promise<string | null> {
  const { length: applied } = await appliedMigrations(db);
  if (applied === 0 || applied === Object.keys(migrations).length) return null;
  const copy = safetyCopyPath(realpathSync(path), "upgrade");
  await writeCopy(db, copy).catch((error: unknown) => {
    throw new Failure(
      `${path} was not upgraded, as no copy of it could be kept (${reasonOf(error)}). ` +
        "Make room beside it, or back it up elsewhere and run mokki start --skip-upgrade-copy once.",
    );
  });
  return copy;
}

async function openSqlite(path: string, { skipCopy, onCopied }: OpenOptions): Promise<Database> {
  // Even closing a writable connection can change the file, so the version is read through another.
  const prepare = async (old: Database): Promise<string | null> => {
    await refuseNewer(old, migrations);
    return skipCopy ? null : copyBeforeUpgrade(old, path);
  };
  const copy = existsSync(path) ? await closeAfter(readSqlite(path), prepare) : null;
  mkdirSync(dirname(path), { recursive: true });
  // It holds personal data and hidden mines. SQLite gives its -wal and -shm files the same mode.
  if (isSqliteFile(path) && !existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
  const db: Database = new Kysely({ dialect: sqliteDialect(path, { readonly: false }) });
  try {
    for (const pragma of pragmas) await sql.raw(`pragma ${pragma}`).execute(db);
    await migrate(db, migrations);
    if (copy) onCopied?.(copy);
    return db;
  } catch (error) {
    await db.destroy();
    // The database is as it was, and a restart loop must not fill the disk with copies.
    if (copy) rmSync(copy, { force: true });
    throw error;
  }
}
