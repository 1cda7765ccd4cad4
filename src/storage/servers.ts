import { bit } from "./bit.ts";
import type { Database } from "./database.ts";
import { lockLeaderboards } from "./leaderboards/lock.ts";
import { removeScope } from "./leaderboards/segments.ts";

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
  await db
    .insertInto("servers")
    .values({ guild_id: guildId, ...choice })
    .onConflict((conflict) => conflict.column("guild_id").doUpdateSet(choice))
    .execute();
}

/** Empties a server's boards. Players keep their statistics and global places, and the hidden stay hidden. */
export async function resetLeaderboards(db: Database, guildId: string): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await lockLeaderboards(trx);
    await removeScope(trx, guildId);
    await trx.deleteFrom("members").where("guild_id", "=", guildId).execute();
  });
}
