import Sqlite from "better-sqlite3";
import pg from "pg";

/** PostgreSQL did not answer. Its own class, so that a socket error from Discord is never taken for it. */
export class ConnectionLost extends Error {}

/** A commit was asked for and never confirmed, so it may or may not have happened. */
export class CommitUnknown extends Error {}

/** A game, or what a ruling was worked out from, has changed since it was read. */
export class Outdated extends Error {}

const sqliteFault = /^SQLITE_(BUSY|LOCKED|FULL|READONLY|IOERR|CANTOPEN|CORRUPT|PROTOCOL)/;

// SQLSTATE: connection, read-only, idle too long, deadlock, resources, lock wait, shutdown or time-out, I/O.
const postgresFault = /^(08|25006|25P03|40|53|55P03|57|58)/;

/** Whether the database is locked, full, read-only, failing or out of reach: no fault of the query's. */
export function isStorageFault(error: unknown): boolean {
  if (error instanceof Sqlite.SqliteError) return sqliteFault.test(error.code);
  if (error instanceof pg.DatabaseError) return postgresFault.test(error.code ?? "");
  return error instanceof ConnectionLost || error instanceof CommitUnknown;
}

export function isUniqueViolation(error: unknown): boolean {
  if (error instanceof Sqlite.SqliteError) return /^SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)$/.test(error.code);
  return error instanceof pg.DatabaseError && error.code === "23505";
}

export function isLockTimeout(error: unknown): boolean {
  return error instanceof pg.DatabaseError && error.code === "55P03";
}

/** The reason in a few words. A refused connection can have a code and no message. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.message || ("code" in error ? String(error.code) : error.name);
}
