import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Database } from "../storage/database.ts";
import { reasonOf } from "../storage/engine/faults.ts";
import { keptDays, removeOldSafetyCopies } from "../storage/engine/safety-copies.ts";
import { walMarker } from "../storage/engine/wal.ts";
import { backUpIfDue, backUpInChild } from "./nightly-backup.ts";

interface Housekeeping {
  readonly db: Database;
  readonly database: string;
  /** Null makes no nightly backups. */
  readonly backupDir: string | null;
  readonly timeZone: string;
  readonly logger: Logger;
}

const minuteMs = 60_000;

/** Looks after a SQLite file and its copies while the bot runs. Resolves to the function that stops it. */
export async function startHousekeeping({
  db,
  database,
  backupDir,
  timeZone,
  logger,
}: Housekeeping): Promise<() => void> {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function repeat(work: () => unknown, everyMs: number, failure: string): Promise<void> {
    while (!signal.aborted) {
      let pauseMs = everyMs;
      try {
        await work();
      } catch (error) {
        if (!signal.aborted) logger.error(`${failure}, and is tried again in an hour: ${reasonOf(error)}`);
        pauseMs = 60 * minuteMs;
      }
      await sleep(pauseMs, null, { signal }).catch(() => null);
    }
  }

  function removeOld(): void {
    for (const file of removeOldSafetyCopies(database, Date.now()))
      logger.info(`Removed ${file}, which was ${keptDays} days old`);
  }

  async function backUpNightly(folder: string): Promise<void> {
    const backUp = (source: string, target: string): Promise<void> => backUpInChild(source, target, signal);
    const file = await backUpIfDue({ database, folder, timeZone, backUp }, Date.now());
    if (file) logger.info(`Backed up to ${file}`);
  }

  const marker = walMarker(db, database);
  // A full or locked database is reported by the moves that meet it.
  const mark = (): Promise<void> => marker().catch(() => {});
  await mark();
  void repeat(mark, 1000, "Marking the -wal file failed");
  void repeat(removeOld, 60 * minuteMs, "Removing old copies of the database failed");
  if (backupDir) void repeat(() => backUpNightly(backupDir), minuteMs, "The backup to BACKUP_DIR failed");
  return () => stopping.abort();
}
