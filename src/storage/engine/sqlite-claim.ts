import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import type { Lock } from "./claim.ts";
import { isLocked } from "./sqlite.ts";

/** Node cannot lock a file, so each lock is an open transaction on an empty database in this folder. */
function lockFolder(database: string): string {
  return `${existsSync(database) ? realpathSync(database) : database}-locks`;
}

/** Takes all of the locks, or none and returns null. The system releases them when the process ends. */
export function claimSqlite(database: string, locks: readonly Lock[]): (() => void) | null {
  const folder = lockFolder(database);
  mkdirSync(folder, { recursive: true });
  const files: Sqlite.Database[] = [];
  const release = (): void => {
    for (const file of files) file.close();
  };
  try {
    for (const { name, isShared } of locks) {
      const file = new Sqlite(join(folder, name), { timeout: 0 });
      files.push(file);
      file.pragma("journal_mode = memory");
      file.exec(isShared ? "begin; select * from sqlite_master" : "begin exclusive");
    }
    return release;
  } catch (error) {
    release();
    if (isLocked(error)) return null;
    throw error;
  }
}

/** Null while a bot runs on the database. It makes no file, as under sudo the bot could not use one. */
export function excludeBots(database: string): (() => void) | null {
  const name = "running";
  return existsSync(join(lockFolder(database), name))
    ? claimSqlite(database, [{ name, isShared: false }])
    : () => {};
}
