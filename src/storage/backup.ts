import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { sql } from "kysely";
import { Failure } from "../failure.ts";
import { closeAfter, isFilePath, readSqlite, requireExisting } from "./database.ts";
import { reasonOf } from "./faults.ts";

/** Copies one moment of a SQLite database, even while it is written to. The copy appears whole or not at all. */
export async function backUp(
  source: string,
  target: string,
  options: { readonly replace: boolean },
): Promise<void> {
  if (!isFilePath(source)) {
    throw new Failure("DATABASE_URL does not name a SQLite file. Back up PostgreSQL with pg_dump.");
  }
  requireExisting(source);
  if (existsSync(target)) refuseToReplace(source, target, options.replace);
  try {
    await writeCopy(source, target);
  } catch (error) {
    throw new Failure(`Could not back up ${source} to ${target} (${reasonOf(error)}).`);
  }
}

function refuseToReplace(source: string, target: string, replace: boolean): void {
  const liveFiles = ["", "-wal", "-shm"].map((suffix) => realpathSync(source) + suffix);
  if (liveFiles.includes(realpathSync(target))) {
    throw new Failure(`${target} is the database itself. Name another file.`);
  }
  if (!replace)
    throw new Failure(`${target} already exists. Name another file, or add --force to replace it.`);
}

async function writeCopy(source: string, target: string): Promise<void> {
  mkdirSync(dirname(target), { recursive: true });
  const draft = `${target}.${randomBytes(4).toString("hex")}.part`;
  // Readable by its owner alone: it holds players' data, and the mines and cards of games in progress.
  const file = await open(draft, "wx", 0o600);
  try {
    await closeAfter(readSqlite(source), (db) => sql`vacuum into ${draft}`.execute(db));
    await file.sync();
    await file.close();
    await rename(draft, target);
  } catch (error) {
    await file.close();
    await rm(draft, { force: true });
    throw error;
  }
}
