import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync, statfsSync, statSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { sql } from "kysely";
import { dayMs } from "../../games/days.ts";
import type { Database } from "../database.ts";

export const keptDays = 30;

/** Where the database is kept as it was before an upgrade or a restore: beside it, under a name that is free. */
export function safetyCopyPath(database: string, reason: "upgrade" | "restore"): string {
  for (let time = Date.now(); ; time += 1000) {
    const stamp = new Date(time).toISOString().replace(/:|\.\d+/g, "");
    const path = `${database}.before-${reason}-${stamp}`;
    if (!existsSync(path)) return path;
  }
}

/** They hold the data of players who have since deleted it. Returns what it removed. */
export function removeOldSafetyCopies(database: string, now: number): string[] {
  const path = realpathSync(database);
  // Drafts too, which a kill leaves behind.
  const ending =
    /^(?=\.)(\.before-(upgrade|restore)-[\d-]{10}T\d{6}Z)?(\.[\da-f]{8}\.part)?(-wal|-shm|-journal)?$/;
  const old = filesNamed(dirname(path), basename(path), ending).filter(
    (file) => now - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? now) > keptDays * dayMs,
  );
  for (const file of old) rmSync(file, { force: true });
  return old;
}

/** Their paths, sorted by name. */
export function filesNamed(folder: string, start: string, ending: RegExp): string[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.startsWith(start) && ending.test(name.slice(start.length)))
    .sort()
    .map((name) => join(folder, name));
}

export function draftPath(target: string): string {
  return `${target}.${randomBytes(4).toString("hex")}.part`;
}

/** A copy that filled the disk would make the bot's own writes fail. */
export function requireRoom(folder: string, bytes: number): void {
  const { bavail, bsize, blocks } = statfsSync(folder);
  // Some network file systems report no size at all.
  if (blocks === 0 || bavail * bsize >= bytes) return;
  const megabytes = (count: number): string => `${(count / 1e6).toFixed(1)} MB`;
  throw new Error(
    `the disk is too full: it takes ${megabytes(bytes)}, and ${megabytes(bavail * bsize)} is free`,
  );
}

/** Copies one moment of a SQLite database, even while it is written to. The copy appears whole or not at all. */
export async function writeCopy(db: Database, target: string): Promise<void> {
  mkdirSync(dirname(target), { recursive: true });
  const { rows } = await sql<{ bytes: number }>`select (page_count - freelist_count) * page_size as bytes
    from pragma_page_count, pragma_freelist_count, pragma_page_size`.execute(db);
  requireRoom(dirname(target), rows[0]?.bytes ?? 0);
  const draft = draftPath(target);
  // Readable by its owner alone: it holds players' data, and the mines and cards of games in progress.
  const file = await open(draft, "wx", 0o600);
  try {
    await sql`vacuum into ${draft}`.execute(db);
    await file.sync();
    await file.close();
    await rename(draft, target);
  } catch (error) {
    await file.close();
    await rm(draft, { force: true });
    throw error;
  }
}
