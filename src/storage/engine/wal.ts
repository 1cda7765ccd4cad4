import { closeSync, existsSync, openSync, readSync, realpathSync } from "node:fs";
import { sql } from "kysely";
import { Failure } from "../../common/failure.ts";
import type { Database } from "../database.ts";
import { isPostgres } from "./postgres.ts";
import { isOpenHere } from "./sqlite.ts";

// SQLite replays a -wal file onto whatever database has its name, and nothing in its format ties the two together.
// So the bot counts up the header's `user_version` in each new log, which then tells what the database's own header
// can be. The layouts are those of https://sqlite.org/fileformat2.html.

const databaseHeader = {
  length: 100,
  writeFormatAt: 18,
  walFormat: 2,
  schemaVersionAt: 40,
  userVersionAt: 60,
};
const walHeader = { length: 32, pageSizeAt: 8, saltAt: 16, checksumAt: 24 };
const frameHeader = { length: 24, commitAt: 4, checksumAt: 16 };

interface Versions {
  /** Null if it can be any. */
  readonly schema: number | null;
  readonly count: number;
}

interface Log {
  frames: number;
  /** Those that its database can have: from before the log, or from a part of it that was checkpointed. */
  readonly versions: Versions[];
}

type Checksum = readonly [number, number];

/** Call it before the database is opened, as even a read replays the log. */
export function refuseForeignWal(path: string): void {
  if (!hasForeignWal(path)) return;
  const wal = `${realpathSync(path)}-wal`;
  throw new Failure(
    `${wal} is left from the database that ${path} has replaced, and would damage it or undo the restore. ` +
      "Nothing was changed. Move that -wal file elsewhere, or run mokki restore with the backup.",
  );
}

export function hasForeignWal(path: string): boolean {
  // Closing a descriptor of a file drops all of this process's locks on it, SQLite's too.
  if (!existsSync(path) || isOpenHere(path)) return false;
  const wal = `${realpathSync(path)}-wal`;
  if (!existsSync(wal)) return false;
  const header = readStart(path, databaseHeader.length);
  if (!header?.toString("latin1").startsWith("SQLite format 3")) return false;
  const { frames, versions } = readLog(wal);
  // A backup is not in WAL mode, so it can have no log.
  if (header[databaseHeader.writeFormatAt] !== databaseHeader.walFormat) return frames > 0;
  const own = versionsOf(header);
  const fits = ({ schema, count }: Versions): boolean =>
    count === own.count && (schema ?? own.schema) === own.schema;
  return versions.length > 0 && !versions.some(fits);
}

function versionsOf(header: Buffer): Versions {
  return {
    schema: header.readInt32BE(databaseHeader.schemaVersionAt),
    count: header.readInt32BE(databaseHeader.userVersionAt),
  };
}

/** A plain copy of the file passes for it until the next checkpoint, which on a quiet bot could be days away. */
const checkpointEveryMs = 60_000;

/** Returns what to call every second or so. It writes nothing while the database is idle. */
export function walMarker(
  db: Database,
  path: string,
  now = (): number => performance.now(),
): () => Promise<void> {
  const wal = `${realpathSync(path)}-wal`;
  const salt = (): number | undefined => readStart(wal, walHeader.length)?.readUInt32BE(walHeader.saltAt);
  let marked: number | undefined | null = null;
  let checked = { at: Number.NEGATIVE_INFINITY, changes: -1 };
  return async () => {
    if (now() - checked.at >= checkpointEveryMs) {
      const changes = await changedRows(db);
      if (changes !== checked.changes) {
        // The file itself must change, or a copy from before would pass for it.
        await countUp(db);
        await checkpoint(db);
        marked = null;
      }
      checked = { at: now(), changes };
    }
    if (salt() === marked) return;
    await countUp(db);
    marked = salt();
  };
}

/** For a job that changes many pages. SQLite would let a thousand gather, and take 30 ms to copy them at once. */
export async function checkpoint(db: Database): Promise<void> {
  if (!isPostgres(db)) await sql`pragma wal_checkpoint(passive)`.execute(db);
}

/** By this connection, since it was opened. `countUp` changes none. */
async function changedRows(db: Database): Promise<number> {
  const { rows } = await sql<{ changes: number }>`select total_changes() as changes`.execute(db);
  return Number(rows[0]?.changes);
}

function countUp(db: Database): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const { rows } = await sql<{ user_version: number }>`select * from pragma_user_version`.execute(trx);
    await sql`pragma user_version = ${sql.lit((rows[0]?.user_version ?? 0) + 1)}`.execute(trx);
  });
}

/** Null if the file is shorter. */
function readStart(path: string, length: number): Buffer | null {
  const file = openSync(path, "r");
  try {
    const bytes = Buffer.alloc(length);
    return readSync(file, bytes) === length ? bytes : null;
  } finally {
    closeSync(file);
  }
}

/** As in SQLite, the log ends at the first bad checksum. */
function readLog(path: string): Log {
  const log: Log = { frames: 0, versions: [] };
  const header = readStart(path, walHeader.length);
  if (!header) return log;
  const isLittleEndian = header.readUInt32BE(0) % 2 === 0;
  let checksum = extend([0, 0], header.subarray(0, walHeader.checksumAt), isLittleEndian);
  const isStoredAt = (bytes: Buffer, offset: number): boolean =>
    checksum.every((word, index) => word === bytes.readUInt32BE(offset + 4 * index));
  if (!isStoredAt(header, walHeader.checksumAt)) return log;

  const frame = Buffer.alloc(frameHeader.length + header.readUInt32BE(walHeader.pageSizeAt));
  const page = frame.subarray(frameHeader.length);
  const file = openSync(path, "r");
  try {
    const offset = (): number => walHeader.length + log.frames * frame.length;
    while (readSync(file, frame, 0, frame.length, offset()) === frame.length) {
      checksum = extend(extend(checksum, frame.subarray(0, 8), isLittleEndian), page, isLittleEndian);
      if (!isStoredAt(frame, frameHeader.checksumAt)) break;
      log.frames++;
      const pageNumber = frame.readUInt32BE(0);
      if (pageNumber !== 1) continue;
      const { schema, count } = versionsOf(page);
      // Only `countUp` commits with the first page. Any other write leaves the count, but may be a migration.
      const isCountUp = frame.readUInt32BE(frameHeader.commitAt) > 0;
      if (log.versions.length === 0)
        log.versions.push(isCountUp ? { schema, count: count - 1 } : { schema: null, count });
      log.versions.push({ schema, count });
    }
    return log;
  } finally {
    closeSync(file);
  }
}

function extend([first, second]: Checksum, bytes: Buffer, isLittleEndian: boolean): Checksum {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at < bytes.length; at += 8) {
    first = (first + words.getUint32(at, isLittleEndian) + second) >>> 0;
    second = (second + words.getUint32(at + 4, isLittleEndian) + first) >>> 0;
  }
  return [first, second];
}
