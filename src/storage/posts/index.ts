import { sql } from "kysely";
import type { Database } from "../database.ts";
import { insertIfAbsent } from "../engine/insert.ts";
import type { DailyPostRow, RoleHolderRow } from "./tables.ts";

type Changes = Partial<Omit<DailyPostRow, "guild_id">>;

export async function readPostRow(db: Database, guildId: string): Promise<DailyPostRow | null> {
  const post = db.selectFrom("daily_posts").selectAll().where("guild_id", "=", guildId);
  return (await post.executeTakeFirst()) ?? null;
}

/** Leaves a server's row alone if it has one. */
export async function insertPostRow(db: Database, row: DailyPostRow): Promise<void> {
  await insertIfAbsent(db, "daily_posts", row).execute();
}

/** Compare-and-set: false unless the row is still as `expected`, so only one process gets a piece of work. */
export async function changePostRow(
  db: Database,
  expected: Pick<DailyPostRow, "guild_id"> & Changes,
  changes: Changes,
): Promise<boolean> {
  const update = db.updateTable("daily_posts").set(changes);
  const { numUpdatedRows } = await update.where((eb) => eb.and(expected)).executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

interface Moment {
  readonly now: number;
  readonly today: number;
  readonly hour: number;
}

/** The servers whose post is due, and those whose last was made under a clock that was days ahead. */
export async function serversToPostIn(
  db: Database,
  { now, today, hour }: Moment,
  most: number,
): Promise<string[]> {
  // One query for each range of the index, so that an idle second reads no rows.
  const active = db
    .selectFrom("daily_posts")
    .select("guild_id")
    .where("channel_id", "is not", null)
    .where("pause", "is", null)
    .where("retry_at", "<=", now);
  const rows = await active
    .where("done_day", "<", today - 1)
    .unionAll(active.where("done_day", "=", today - 1).where("hour", "<=", hour))
    .unionAll(active.where("done_day", ">", today + 1))
    .limit(most)
    .execute();
  return rows.map((row) => row.guild_id);
}

export async function serversWithRolesDue(db: Database, now: number, most: number): Promise<string[]> {
  const due = db.selectFrom("daily_posts").select("guild_id").where("roles_due_at", "<=", now);
  return (await due.limit(most).execute()).map((row) => row.guild_id);
}

/** For when a server's boards have changed, and with them perhaps its champion. */
export async function makeRoleDue(db: Database, guildId: string): Promise<void> {
  await changePostRow(db, { guild_id: guildId }, { roles_due_at: 0 });
}

export function readRoleHolders(db: Database, guildId: string): Promise<RoleHolderRow[]> {
  return db.selectFrom("role_holders").selectAll().where("guild_id", "=", guildId).execute();
}

export async function saveRoleHolder(db: Database, row: RoleHolderRow): Promise<void> {
  await db
    .insertInto("role_holders")
    .values(row)
    .onConflict((conflict) =>
      conflict.columns(["user_id", "guild_id", "role_id"]).doUpdateSet({ is_given: row.is_given }),
    )
    .execute();
}

export async function removeRoleHolder(
  db: Database,
  { user_id, guild_id, role_id }: RoleHolderRow,
): Promise<void> {
  await db
    .deleteFrom("role_holders")
    .where((eb) => eb.and({ user_id, guild_id, role_id }))
    .execute();
}

/** A queue that seems longer than this was reserved under a clock that has since been set back. */
const longestQueueMs = 30_000;

/** Reserves the next span of time in which no other process sends posts, and gives its end. */
export async function reserveSendingTime(db: Database, now: number, spanMs: number): Promise<number> {
  const freeFrom = sql`case when counters.value between ${now} and ${now + longestQueueMs} then counters.value else ${now} end`;
  const { value } = await db
    .insertInto("counters")
    .values({ name: "posts-reserved-until", value: now + spanMs })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ value: sql`${freeFrom} + ${spanMs}` }))
    .returning("value")
    .executeTakeFirstOrThrow();
  return value;
}
