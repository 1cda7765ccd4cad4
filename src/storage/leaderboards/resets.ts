import { sql } from "kysely";
import { yieldToEventLoop } from "../../common/yield.ts";
import type { Database } from "../database.ts";
import { lockPlayers } from "../engine/locks.ts";
import { enqueue } from "../engine/round-trips.ts";
import { checkpoint } from "../engine/wal.ts";
import { makeRoleDue } from "../posts/index.ts";
import { unindexedScope } from "./lists.ts";
import { nextResultNumber } from "./result-numbers.ts";
import { lastReset } from "./result-status.ts";

// Emptying a server's boards. A large server's rows would hold up everyone for seconds, so a reset is first
// recorded, and the members from before it are then removed in steps, which any process can carry on.
// Players keep their statistics and global places, and the hidden stay hidden.

const membersInOneStep = 25;
/** A year of dailies leaves a member hundreds of rows, each on a page of its own, so a step may take fewer members. */
const rowsInOneStep = 400;

/** Once this is committed, the reset will be finished: by `finishReset`, or else by `continueResets`. */
export async function beginReset(trx: Database, guildId: string): Promise<void> {
  const reset_after = await nextResultNumber(trx);
  const reset = { reset_after, is_resetting: 1 } as const;
  await trx
    .insertInto("servers")
    .values({ guild_id: guildId, private_by_default: 0, ...reset })
    .onConflict((conflict) => conflict.column("guild_id").doUpdateSet(reset))
    .execute();
}

export async function finishReset(db: Database, guildId: string): Promise<void> {
  while (await commitStep(db, guildId)) await yieldToEventLoop();
}

/** Takes one step of any unfinished reset, such as one that a restart cut off. False if there is none. */
export async function continueResets(db: Database): Promise<boolean> {
  const unfinished = db.selectFrom("servers").select("guild_id").where("is_resetting", "=", 1);
  const server = await unfinished.limit(1).executeTakeFirst();
  if (server) await commitStep(db, server.guild_id);
  return server !== undefined;
}

async function commitStep(db: Database, guildId: string): Promise<boolean> {
  await checkpoint(db);
  return db.transaction().execute((trx) => takeStep(trx, guildId));
}

/** True if there may be more to do. */
async function takeStep(trx: Database, guildId: string): Promise<boolean> {
  const server = await trx
    .selectFrom("servers")
    .select("reset_after")
    .where((eb) => eb.and({ guild_id: guildId, is_resetting: 1 }))
    .executeTakeFirst();
  if (!server) return false;
  const rows = sql<number>`(select count(*) from standings where standings.user_id = members.user_id)`;
  const earlier = trx
    .selectFrom("members")
    .select(["user_id", rows.as("rows")])
    .where("guild_id", "=", guildId);
  const some = await earlier.where("joined_after", "<", lastReset(guildId)).limit(membersInOneStep).execute();
  if (some.length > 0) {
    const userIds: string[] = [];
    let rowsTaken = 0;
    for (const member of some) {
      rowsTaken += member.rows;
      if (userIds.length === 0 || rowsTaken <= rowsInOneStep) userIds.push(member.user_id);
    }
    await lockPlayers(trx, userIds);
    await removeResetMembers(trx, guildId, userIds);
    return true;
  }
  // The condition leaves `is_resetting` on if another reset has begun meanwhile.
  const finished = trx
    .updateTable("servers")
    .set({ is_resetting: 0 })
    .where((eb) => eb.and({ guild_id: guildId, reset_after: server.reset_after }));
  await enqueue(trx, finished);
  await enqueue(trx, trx.deleteFrom("vacated_places").where("guild_id", "=", guildId));
  await makeRoleDue(trx, guildId);
  return false;
}

/** Of these players, removes those who joined the server before its last reset. Only under `lockPlayers`. */
export async function removeResetMembers(
  trx: Database,
  guildId: string,
  userIds: readonly string[],
): Promise<void> {
  const members = await trx
    .deleteFrom("members")
    .where("guild_id", "=", guildId)
    .where("user_id", "in", userIds)
    .where("joined_after", "<", lastReset(guildId))
    .returning("user_id")
    .execute();
  if (members.length === 0) return;
  const ids = members.map(({ user_id }) => user_id);
  await enqueue(
    trx,
    trx.deleteFrom("standings").where("user_id", "in", ids).where(unindexedScope, "=", guildId),
  );
}
