import { execFile } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { hourMs } from "../games/days.ts";
import { filesNamed } from "../storage/engine/safety-copies.ts";

export const backupsNeedSqlite =
  "BACKUP_DIR has no effect, as DATABASE_URL names no SQLite file. Back up PostgreSQL with pg_dump.";

export const keptBackups = 7;
/** The hour at which one night's backup falls due. */
const dueHour = 4;

interface Nightly {
  readonly database: string;
  readonly folder: string;
  readonly timeZone: string;
  backUp(database: string, target: string): Promise<void>;
}

/** Oldest first. Nothing else in the folder is ever removed. */
export function nightlyBackups(database: string, folder: string): string[] {
  return filesNamed(folder, prefixOf(database), /^[\d-]{10}\.db$/);
}

/** Makes the latest night's backup if it is missing, as after a night that the machine was off. Resolves to it, or to null. */
export async function backUpIfDue(
  { database, folder, timeZone, backUp }: Nightly,
  now: number,
): Promise<string | null> {
  // Swedish dates are written as ISO 8601.
  const night = new Date(now - dueHour * hourMs).toLocaleDateString("sv", { timeZone });
  const target = join(folder, `${prefixOf(database)}${night}.db`);
  if (existsSync(target)) return null;
  for (const draft of filesNamed(folder, prefixOf(database), /^[\d-]{10}\.db\.\w{8}\.part/)) rmSync(draft);
  await backUp(database, target);
  // Only after a success, so that a damaged database or a full disk never costs a good backup.
  const others = nightlyBackups(database, folder).filter((file) => file !== target);
  for (const file of others.slice(0, 1 - keptBackups)) rmSync(file);
  return target;
}

/** Runs `mokki backup`. In this process, SQLite would hold up every click until the copy was done. */
export function backUpInChild(database: string, target: string, signal: AbortSignal): Promise<void> {
  const words = [...process.execArgv, process.argv[1] ?? "", "backup", resolve(target)];
  // The path stays relative, as the working folder's name may have characters that the setting refuses.
  const env = { ...process.env, DATABASE_URL: `"${database}"` };
  return new Promise((done, fail) => {
    execFile(process.execPath, words, { env, signal }, (error, _, stderr) =>
      error ? fail(new Error(stderr.replace(/^mokki: /, "").trim() || error.message)) : done(),
    );
  });
}

function prefixOf(database: string): string {
  return `${parse(database).name}-nightly-`;
}
