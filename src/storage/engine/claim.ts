import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "../../common/failure.ts";
import { describeDatabase, isPostgresUrl, isSqliteFile, sqliteFailure } from "../database.ts";
import { claimPostgres } from "./postgres-claim.ts";
import { postgresFailure } from "./postgres-failure.ts";
import { claimSqlite } from "./sqlite-claim.ts";

export interface Lock {
  readonly name: string;
  readonly isShared: boolean;
}

export type Release = () => void | Promise<void>;

/** The shards that a process runs. The playground runs none of Discord's. */
type Shards = "all" | "none" | { readonly count: number; readonly ids: readonly number[] };

/** For a process that has just been killed to let go, and for two that start together to take turns. */
const patienceMs = 1000;
/** Enough to tell apart every SHARD_COUNT up to 4,096. */
const countBits = 12;

/**
 * Keeps a second bot off these shards of the database, and a restore off its file, until it is released or the
 * process ends in any way. Both copies would play every press, and each undo the other's.
 */
export async function claimShards(url: string, shards: Shards): Promise<Release> {
  const refusal = (detail: string): Failure =>
    new Failure(`Another Mökki is already running on ${describeDatabase(url)}${detail}`);
  const release = await claim(url, locksFor(shards));
  if (!release) {
    const which = shards === "all" ? "" : " with one of these shards";
    throw refusal(`${which}. Stop it first, or give each process its own SHARD_IDS.`);
  }
  if (typeof shards === "string") return release;
  // Under another count, other ids have the same servers. Any other count holds a lock of this one's complement.
  const others = await claim(url, countLocks(~shards.count, false));
  await (others ?? release)();
  if (!others) throw refusal(" with another SHARD_COUNT. Stop every process before you change it.");
  return release;
}

function locksFor(shards: Shards): Lock[] {
  const running = { name: "running", isShared: true };
  if (shards === "all") return [running, { name: "all-shards", isShared: false }];
  if (shards === "none") return [running];
  const each = shards.ids.map((id) => ({ name: `shard-${id}`, isShared: false }));
  return [running, { name: "all-shards", isShared: true }, ...each, ...countLocks(shards.count, true)];
}

/** A lock for each bit of the count, named after its value. */
function countLocks(count: number, isShared: boolean): Lock[] {
  return Array.from({ length: countBits }, (_, bit) => ({
    name: `count-bit-${bit}-is-${(count >> bit) & 1}`,
    isShared,
  }));
}

async function claim(url: string, locks: readonly Lock[]): Promise<Release | null> {
  const deadline = performance.now() + patienceMs;
  do {
    const release = await tryToClaim(url, locks);
    if (release) return release;
    await sleep(50 + 100 * Math.random());
  } while (performance.now() < deadline);
  return null;
}

async function tryToClaim(url: string, locks: readonly Lock[]): Promise<Release | null> {
  try {
    if (isPostgresUrl(url)) return await claimPostgres(url, locks);
    return isSqliteFile(url) ? claimSqlite(url, locks) : () => {};
  } catch (error) {
    throw isPostgresUrl(url) ? postgresFailure("DATABASE_URL", error) : sqliteFailure(url, error);
  }
}
