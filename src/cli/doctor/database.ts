import { join, resolve } from "node:path";
import { describeDatabase, isSqliteFile } from "../../storage/database.ts";
import { reasonOf } from "../../storage/engine/faults.ts";
import { type Condition, inspectDatabase, requireWritable } from "../../storage/engine/inspect.ts";
import { backupsNeedSqlite, keptBackups, nightlyBackups } from "../nightly-backup.ts";
import { type Diagnosis, failed, finding } from "./finding.ts";

const subject = "DATABASE_URL";

export async function checkDatabase(url: string): Promise<Diagnosis> {
  try {
    const condition = await inspectDatabase(url);
    return finding("ok", subject, `It names ${describeDatabase(url)}. ${outlook(condition, url)}`);
  } catch (error) {
    return failed(subject, error);
  }
}

function outlook({ exists, applied, pending }: Condition, url: string): string {
  if (!exists) return "It does not exist yet, and the first start creates it.";
  if (applied === 0) return "It has no games yet, and the first start makes Mökki's tables.";
  if (pending === 0) return "It is up to date.";
  const safety = isSqliteFile(url) ? "A copy is kept first." : "Take a backup first.";
  return `It is from an older version, and the next start migrates it. ${safety}`;
}

export function checkBackups(folder: string | null, url: string): Diagnosis {
  const say = (grade: Diagnosis["grade"], text: string): Diagnosis => finding(grade, "BACKUP_DIR", text);
  if (folder === null) return say("ok", "Not set, so no nightly backup is made.");
  if (!isSqliteFile(url)) return say("warn", backupsNeedSqlite);
  try {
    requireWritable(resolve(join(folder, "backup.db")));
    const latest = nightlyBackups(url, folder).at(-1);
    const state = latest ? `The latest is ${latest}.` : "The next start makes the first.";
    return say("ok", `${keptBackups} nightly backups are kept in ${resolve(folder)}. ${state}`);
  } catch (error) {
    return say(
      "warn",
      `No backup can be made (${reasonOf(error)}). Name a folder that this user can write to.`,
    );
  }
}
