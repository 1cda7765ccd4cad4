import { setTimeout as sleep } from "node:timers/promises";
import { bit } from "./bit.ts";
import type { Database } from "./database.ts";
import { lockLeaderboards } from "./leaderboards/lock.ts";
import { largestSegment, removeScope, shortenScope, sizeOfScope } from "./leaderboards/segments.ts";

const mostAtOnce = 2 * largestSegment;
/** A click takes several turns of the event loop, and would otherwise wait for a step in each. */
const pauseMs = 5;

export async function isPrivateByDefault(db: Database, guildId: string): Promise<boolean> {
  const server = await db
    .selectFrom("servers")
    .selectAll()
    .where("guild_id", "=", guildId)
    .executeTakeFirst();
  return server?.private_by_default === 1;
}

export async function setPrivateByDefault(db: Database, guildId: string, isPrivate: boolean): Promise<void> {
  const choice = { private_by_default: bit(isPrivate) };
  await db.transaction().execute((trx) =>
    trx
      .insertInto("servers")
      .values({ guild_id: guildId, ...choice })
      .onConflict((conflict) => conflict.column("guild_id").doUpdateSet(choice))
      .execute(),
  );
}

/**
 * Empties a server's boards. Players keep their statistics and global places, and the hidden stay hidden.
 * A large server's rows would hold up everyone for seconds, so most go a little at a time.
 */
export async function resetLeaderboards(db: Database, guildId: string): Promise<void> {
  if ((await sizeOfScope(db, guildId)) > mostAtOnce) {
    await inSteps(db, (trx) => shortenScope(trx, guildId));
    await inSteps(db, (trx) => removeSomeMembers(trx, guildId));
  }
  await db.transaction().execute(async (trx) => {
    await lockLeaderboards(trx);
    await removeScope(trx, guildId);
    await trx.deleteFrom("members").where("guild_id", "=", guildId).execute();
  });
}

/** Repeats a step until it finds nothing to do, and lets other work in between. */
async function inSteps(db: Database, step: (trx: Database) => Promise<boolean>): Promise<void> {
  const underLock = async (trx: Database): Promise<boolean> => {
    await lockLeaderboards(trx);
    return step(trx);
  };
  while (await db.transaction().execute(underLock)) await sleep(pauseMs);
}

async function removeSomeMembers(trx: Database, guildId: string): Promise<boolean> {
  const some = trx
    .selectFrom("members")
    .select("user_id")
    .where("guild_id", "=", guildId)
    .limit(largestSegment);
  const { numDeletedRows } = await trx
    .deleteFrom("members")
    .where("guild_id", "=", guildId)
    .where("user_id", "in", some)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}
