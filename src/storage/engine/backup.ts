import { existsSync, realpathSync, statSync } from "node:fs";
import { Failure } from "../../common/failure.ts";
import { closeAfter, isFilePath, readSqlite, requireExisting } from "../database.ts";
import { reasonOf } from "./faults.ts";
import { writeCopy } from "./safety-copies.ts";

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
  if (target.endsWith("/") || (existsSync(target) && statSync(target).isDirectory()))
    throw new Failure(`${target} is a folder. Add a file's name, such as mokki.db.`);
  if (existsSync(target)) refuseToReplace(source, target, options.replace);
  try {
    await closeAfter(readSqlite(source), (db) => writeCopy(db, target));
  } catch (error) {
    if (error instanceof Failure) throw error;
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
