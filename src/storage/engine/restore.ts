import * as fs from "node:fs";
import { dirname, resolve } from "node:path";
import Sqlite from "better-sqlite3";
import { migrations } from "../../../migrations/index.ts";
import { Failure } from "../../common/failure.ts";
import { closeAfter, isSqliteFile, readSqlite } from "../database.ts";
import { reasonOf } from "./faults.ts";
import { appliedMigrations } from "./migrate.ts";
import { draftPath, requireRoom, safetyCopyPath } from "./safety-copies.ts";
import { isLocked } from "./sqlite.ts";
import { excludeBots } from "./sqlite-claim.ts";
import { hasForeignWal, refuseForeignWal } from "./wal.ts";

interface Restored {
  /** Where the database that was replaced is now. Null if there was none. */
  readonly kept: string | null;
  readonly isOlder: boolean;
}

const companions = ["-wal", "-shm", "-journal"];

/** Checks a backup, and puts it in the database's place. The backup itself is only read. */
export async function restore(backup: string, database: string): Promise<Restored> {
  if (!isSqliteFile(database))
    throw new Failure("DATABASE_URL does not name a SQLite file. Restore PostgreSQL with pg_restore.");
  if (!fs.statSync(backup, { throwIfNoEntry: false })?.isFile())
    throw new Failure(`There is no file ${resolve(backup)}. Name a backup.`);
  const target = fs.existsSync(database) ? fs.realpathSync(database) : resolve(database);
  if (fs.realpathSync(backup) === target)
    throw new Failure(`${backup} is the database itself. Name a backup.`);

  const draft = draftPath(target);
  let release: (() => void) | null = null;
  try {
    release = excludeBots(target);
    if (!release) throw inUse(target);
    refuseForeignWal(backup);
    copyToDraft(fs.realpathSync(backup), draft);
    const isOlder = await check(draft, backup);
    if (!closeLog(target)) throw inUse(target);
    return { kept: swap(draft, target), isOlder };
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(`Could not restore ${backup} (${reasonOf(error)}). Nothing was changed.`);
  } finally {
    for (const file of existing(draft, ["", ...companions])) fs.rmSync(draft + file);
    release?.();
  }
}

function inUse(database: string): Failure {
  return new Failure(
    `${database} is in use by a running bot or another program. Stop it, and restore again.`,
  );
}

function existing(path: string, suffixes: readonly string[]): string[] {
  return suffixes.filter((suffix) => fs.existsSync(path + suffix));
}

/** A copy of a whole folder has its latest moves in a -wal file. */
function copyToDraft(backup: string, draft: string): void {
  fs.mkdirSync(dirname(draft), { recursive: true });
  for (const suffix of existing(backup, ["", "-wal"])) {
    requireRoom(dirname(draft), fs.statSync(backup + suffix).size);
    fs.copyFileSync(backup + suffix, draft + suffix);
    fs.chmodSync(draft + suffix, 0o600);
  }
}

/** Resolves to whether it is from an older version. */
async function check(draft: string, backup: string): Promise<boolean> {
  const refusal = (problem: string): Failure => new Failure(`${backup} ${problem} Nothing was changed.`);
  const file = new Sqlite(draft);
  try {
    file.pragma("journal_mode = delete");
    const verdict = String(file.pragma("integrity_check(1)", { simple: true }));
    if (verdict !== "ok") throw new Sqlite.SqliteError(verdict.replace(/.*\n/s, ""), "SQLITE_CORRUPT");
  } catch (error) {
    const code = error instanceof Sqlite.SqliteError ? error.code : "";
    if (code === "SQLITE_NOTADB")
      throw refusal("is not a SQLite database. If it is compressed, unpack it first.");
    throw code.startsWith("SQLITE_CORRUPT")
      ? refusal(`is damaged (${reasonOf(error)}). Try an earlier backup.`)
      : error;
  } finally {
    file.close();
  }
  const applied = await closeAfter(readSqlite(draft), appliedMigrations);
  if (!applied.some((name) => Object.hasOwn(migrations, name))) throw refusal("is not a backup of Mökki.");
  if (applied.some((name) => !Object.hasOwn(migrations, name)))
    throw refusal("is from a newer version of Mökki. Upgrade first.");
  return applied.length < Object.keys(migrations).length;
}

/** Folds the database's own -wal file in, so that what is kept is one file. False if anything has it open. */
function closeLog(database: string): boolean {
  if (!fs.existsSync(database) || hasForeignWal(database)) return true;
  let file: Sqlite.Database | undefined;
  try {
    file = new Sqlite(database, { timeout: 0 });
    file.exec("pragma locking_mode = exclusive; begin exclusive; commit");
    return true;
  } catch (error) {
    // A damaged database is the usual reason to restore.
    return !isLocked(error);
  } finally {
    file?.close();
  }
}

function swap(draft: string, database: string): string | null {
  const isReplacing = fs.existsSync(database);
  // Under sudo the draft is root's, and the bot could not write to it.
  const { uid, gid, mode } = fs.statSync(isReplacing ? database : dirname(database));
  const file = fs.openSync(draft, "r+");
  try {
    if (process.getuid?.() === 0) fs.fchownSync(file, uid, gid);
    if (isReplacing) fs.fchmodSync(file, mode | 0o600);
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
  const kept = safetyCopyPath(database, "restore");
  const moved = existing(database, ["", ...companions]);
  for (const suffix of moved) fs.renameSync(database + suffix, kept + suffix);
  fs.renameSync(draft, database);
  // Their time of keeping counts from now. Only a file's owner may set it.
  for (const suffix of moved) fs.utimes(kept + suffix, new Date(), new Date(), () => {});
  return isReplacing ? kept : null;
}
