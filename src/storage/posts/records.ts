import { sql } from "kysely";
import type { Database } from "../database.ts";
import { recordNotice } from "../notices/index.ts";
import { readPostRow } from "./index.ts";

/** The kind of notice that tells of a new best time in a game. */
export function recordKind(game: string): string {
  return `${game}/record`;
}

interface NewRecord {
  readonly game: string;
  readonly gameId: string;
  readonly guildId: string;
  readonly board: string;
}

/** Null unless the server has a games channel that is told of records. */
export async function readRecordChannel(
  db: Database,
  guildId: string,
): Promise<{ readonly channelId: string; readonly language: string } | null> {
  const row = await readPostRow(db, guildId);
  if (!row?.channel_id || row.pause || row.records_off) return null;
  return { channelId: row.channel_id, language: row.language };
}

/** Call it in the transaction that saves the result. */
export async function noticeRecord(trx: Database, record: NewRecord, now: number): Promise<void> {
  const { game, gameId: subject, guildId, board } = record;
  const channel = await readRecordChannel(trx, guildId);
  if (!channel) return;
  const { channelId } = channel;
  await recordNotice(trx, { kind: recordKind(game), subject, guildId, channelId, data: { board } }, now);
}

/** Counts one more of the day's announcements. False if there have been `most` already. */
export async function countAnnouncement(
  db: Database,
  guildId: string,
  day: number,
  most: number,
): Promise<boolean> {
  const toldToday = sql<number>`case when records_day = ${day} then records_told else 0 end`;
  const { numUpdatedRows } = await db
    .updateTable("daily_posts")
    .set({ records_day: day, records_told: sql`${toldToday} + 1` })
    .where("guild_id", "=", guildId)
    .where(toldToday, "<", most)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}
