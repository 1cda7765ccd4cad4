import { randomBytes } from "node:crypto";
import { type ExpressionBuilder, sql } from "kysely";
import { dayMs } from "../../games/days.ts";
import type { Database, Tables } from "../database.ts";
import { enqueue } from "../engine/round-trips.ts";

// The outbox. A row says what people are to be told about, and holds no text and nobody's id: its message is drawn
// from the stored game when it is sent.

export interface NoticeRow {
  kind: string;
  subject: string;
  guild_id: string | null;
  channel_id: string;
  data: string;
  /** New each time that the notice is recorded. It is the row's optimistic lock, and Discord's idempotency key. */
  nonce: string;
  send_at: number;
  /** When a process should next look at it. Null once there is nothing to do. */
  due_at: number | null;
  /** Set while a process is delivering it. */
  claimed_at: number | null;
  /** The channel's id, while the notice is parked: it waits for a token or for permission to post there. */
  parked_in: string | null;
  message_id: string | null;
}

export interface NoticeTables {
  notices: NoticeRow;
  /** The channels in which the bot could not post unprompted, when it last heard. */
  closed_channels: { channel_id: string };
}

/** A subject has one notice of each kind. Recording it again replaces the one before. */
export interface NoticeKey {
  readonly kind: string;
  /** The id of what it is about, such as a game. */
  readonly subject: string;
}

export interface Notice extends NoticeKey {
  readonly guildId: string | null;
  readonly channelId: string;
  /** By default, at once. */
  readonly sendAt?: number;
  /** JSON for its screen. It must name no player, as erasure does not look here. */
  readonly data?: Readonly<Record<string, unknown>>;
}

/** How long a process may take over one notice before another takes it for dead. */
const claimMs = 30_000;
const keptMs = 30 * dayMs;
const rowsInOneStep = 50;

function rowOf({ kind, subject, guildId, channelId, sendAt, data = {} }: Notice, now: number) {
  return {
    kind,
    subject,
    guild_id: guildId,
    channel_id: channelId,
    data: JSON.stringify(data),
    nonce: randomBytes(12).toString("hex"),
    send_at: sendAt ?? now,
    parked_in: null,
  };
}

/** Call it in the transaction that causes the notice. It takes no round trip of its own. */
export function recordNotice(trx: Database, notice: Notice, now: number): Promise<void> {
  const row = rowOf(notice, now);
  // An earlier message is out of date at once, however long the new one is to wait.
  const due_at = sql<number>`case when notices.message_id is null then excluded.due_at else ${now} end`;
  return enqueue(
    trx,
    trx
      .insertInto("notices")
      .values({ ...row, due_at: row.send_at })
      .onConflict((conflict) => conflict.columns(["kind", "subject"]).doUpdateSet({ ...row, due_at })),
  );
}

/** Notes the message that shows a subject, when it was posted as an answer and not as a notice. */
export async function saveMessage(db: Database, notice: Notice, id: string, now: number): Promise<void> {
  await db
    .insertInto("notices")
    .values({ ...rowOf(notice, now), message_id: id })
    .onConflict((conflict) =>
      conflict.columns(["kind", "subject"]).doUpdateSet({ message_id: id, channel_id: notice.channelId }),
    )
    .execute();
}

function isUnclaimed(eb: ExpressionBuilder<Tables, "notices">, now: number) {
  return eb.or([eb("claimed_at", "is", null), eb("claimed_at", "<=", now - claimMs)]);
}

/** The notices that are due, and those that are parked in some channels. */
export function dueNotices(
  db: Database,
  kinds: readonly string[],
  channelIds: readonly string[],
  now: number,
): Promise<NoticeRow[]> {
  return db
    .selectFrom("notices")
    .selectAll()
    .where((eb) =>
      eb.or([eb("due_at", "<=", now), ...(channelIds.length > 0 ? [eb("parked_in", "in", channelIds)] : [])]),
    )
    .where("kind", "in", kinds)
    .where((eb) => isUnclaimed(eb, now))
    .orderBy("due_at")
    .limit(rowsInOneStep)
    .execute();
}

function update(db: Database, { kind, subject }: NoticeKey) {
  return db.updateTable("notices").where((eb) => eb.and({ kind, subject }));
}

/** The row as it is now. Undefined if another process has it, or has dealt with it since it was read. */
export function claimNotice(db: Database, row: NoticeRow, now: number): Promise<NoticeRow | undefined> {
  return update(db, row)
    .set({ claimed_at: now })
    .where("nonce", "=", row.nonce)
    .where((eb) => eb.or([eb("due_at", "<=", now), eb("parked_in", "is not", null)]))
    .where((eb) => isUnclaimed(eb, now))
    .returningAll()
    .executeTakeFirst();
}

/** Sets whether a claimed notice is taken up again, should its process die. */
export async function setDue(db: Database, row: NoticeRow, due_at: number | null): Promise<void> {
  await update(db, row).set({ due_at, parked_in: null }).where("nonce", "=", row.nonce).execute();
}

export type Settlement = Partial<Pick<NoticeRow, "due_at" | "parked_in" | "message_id">>;

/** Ends a claim. A notice that was recorded again meanwhile is due at once. */
export async function releaseNotice(
  db: Database,
  row: NoticeRow,
  { due_at = null, parked_in = null, message_id }: Settlement,
  now: number,
): Promise<void> {
  const isSame = sql`nonce = ${row.nonce}`;
  await update(db, row)
    .set({
      claimed_at: null,
      message_id,
      due_at: sql`case when ${isSame} then cast(${due_at} as bigint) else cast(${now} as bigint) end`,
      parked_in: sql`case when ${isSame} then cast(${parked_in} as text) end`,
    })
    .execute();
}

/**
 * A channel that the bot has heard nothing of is tried: an Activity can be opened there with no interaction. A
 * server's games channel is open for as long as its daily post gets through.
 */
export async function mayPostIn(db: Database, guildId: string, channelId: string): Promise<boolean> {
  const closed = db.selectFrom("closed_channels").select("channel_id").where("channel_id", "=", channelId);
  if (!(await closed.executeTakeFirst())) return true;
  const gamesChannel = db
    .selectFrom("daily_posts")
    .select("guild_id")
    .where((eb) => eb.and({ guild_id: guildId, channel_id: channelId }))
    .where("pause", "is", null);
  return (await gamesChannel.executeTakeFirst()) !== undefined;
}

export async function setMayPost(db: Database, channel_id: string, mayPost: boolean): Promise<void> {
  const statement = mayPost
    ? db.deleteFrom("closed_channels").where("channel_id", "=", channel_id)
    : db
        .insertInto("closed_channels")
        .values({ channel_id })
        .onConflict((conflict) => conflict.doNothing());
  await statement.execute();
}

/** Removes one batch of old notices, and says whether it found any. */
export async function removeOldNotices(db: Database, now: number): Promise<boolean> {
  const old = db.selectFrom("notices").select(["kind", "subject"]);
  const keys = await old
    .where("send_at", "<=", now - keptMs)
    .limit(rowsInOneStep)
    .execute();
  if (keys.length === 0) return false;
  await db
    .deleteFrom("notices")
    .where((eb) => eb.or(keys.map((key) => eb.and(key))))
    .where("send_at", "<=", now - keptMs)
    .execute();
  return true;
}
