import { bit } from "./bit.ts";
import type { Database } from "./database.ts";
import { changeStandings } from "./leaderboards/changes.ts";
import { countChanges } from "./leaderboards/counting.ts";
import { unindexedScope } from "./leaderboards/lists.ts";
import { place } from "./leaderboards/placing.ts";
import {
  type PreparedReturn,
  prepareReturn,
  type Returning,
  UnpreparedReturn,
} from "./leaderboards/returning.ts";
import { lockPlayers } from "./locks.ts";
import type { Person } from "./players.ts";
import { drawResultNumbers } from "./result-numbers.ts";
import { enqueue } from "./round-trips.ts";
import { letOthersIn } from "./steps.ts";

const membersInOneStep = 25;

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

/** Puts someone on a server's boards as their first result there would, with what they have earned elsewhere. */
export async function joinServer(
  db: Database,
  guildId: string,
  { userId, name }: Person,
  day: number,
): Promise<void> {
  const member = db.selectFrom("members").select("name").where("user_id", "=", userId);
  if (await member.where("guild_id", "=", guildId).executeTakeFirst()) return;
  await withReturns(db, () => join(db, { userId, name, guildId, day }));
}

function join(
  db: Database,
  { userId, name, guildId, day }: Returning,
  prepared?: PreparedReturn,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockPlayers(trx, [userId]);
    // They may have deleted their data just now.
    const player = await trx.selectFrom("players").select("name").where("id", "=", userId).executeTakeFirst();
    if (player?.name)
      await place(trx, { guildId, day }, [{ userId, name, sequence: 0, claims: [], prepared }]);
  });
}

/**
 * Runs a transaction that places players. If one is back after a reset, with a struck result among very many,
 * their rows are worked out in steps and they join by themselves. Then it runs again, and only they have waited.
 */
export async function withReturns<Result>(db: Database, commit: () => Promise<Result>): Promise<Result> {
  try {
    return await commit();
  } catch (error) {
    if (!(error instanceof UnpreparedReturn)) throw error;
    const prepared = await prepareReturn(db, error);
    await withReturns(db, () => join(db, error.player, prepared));
    return withReturns(db, commit);
  }
}

/**
 * Empties a server's boards. Players keep their statistics and global places, and the hidden stay hidden.
 * A large server's rows would hold up everyone for seconds, so most go a little at a time.
 */
export async function resetLeaderboards(db: Database, guildId: string): Promise<void> {
  await db.transaction().execute((trx) => markReset(trx, guildId));
  while (await db.transaction().execute((trx) => removeSomeMembers(trx, guildId))) {
    await letOthersIn();
    await countChanges(db);
    await letOthersIn();
  }
  await db.deleteFrom("vacated_places").where("guild_id", "=", guildId).execute();
}

async function markReset(trx: Database, guildId: string): Promise<void> {
  const [reset_after] = await (await drawResultNumbers(trx, 1))();
  await trx
    .insertInto("servers")
    .values({ guild_id: guildId, private_by_default: 0, reset_after })
    .onConflict((conflict) => conflict.column("guild_id").doUpdateSet({ reset_after }))
    .execute();
}

/** With all their standings there. True if there may be more. */
async function removeSomeMembers(trx: Database, guildId: string): Promise<boolean> {
  const some = trx.selectFrom("members").select("user_id").where("guild_id", "=", guildId);
  const ids = (await some.limit(membersInOneStep).execute()).map(({ user_id }) => user_id);
  if (ids.length === 0) return false;
  await lockPlayers(trx, ids);
  const theirs = trx.selectFrom("standings").selectAll().where("user_id", "in", ids);
  await changeStandings(trx, { removed: await theirs.where(unindexedScope, "=", guildId).execute() });
  await enqueue(trx, trx.deleteFrom("members").where("guild_id", "=", guildId).where("user_id", "in", ids));
  return ids.length === membersInOneStep;
}
