import type { Database } from "../database.ts";
import { enqueue } from "../engine/round-trips.ts";
import { nextResultNumber } from "../leaderboards/result-numbers.ts";
import type { ModerationAction } from "./tables.ts";

export interface LogEntry {
  readonly at: number;
  readonly action: ModerationAction;
  /** Either is null for someone who has deleted their data. */
  readonly moderatorId: string | null;
  readonly userId: string | null;
  readonly gameId: string | null;
}

/** In the transaction of the action itself. */
export async function logAction(trx: Database, guildId: string, entry: LogEntry): Promise<void> {
  const { at, action, moderatorId: moderator_id, userId: user_id, gameId: game_id } = entry;
  const sequence = await nextResultNumber(trx);
  const row = { guild_id: guildId, sequence, at, action, moderator_id, user_id, game_id };
  await enqueue(trx, trx.insertInto("moderation_log").values(row));
}

/** The latest first. */
export function readLog(db: Database, guildId: string, skip: number, count: number): Promise<LogEntry[]> {
  return db
    .selectFrom("moderation_log")
    .select(["at", "action", "moderator_id as moderatorId", "user_id as userId", "game_id as gameId"])
    .where("guild_id", "=", guildId)
    .orderBy("sequence", "desc")
    .limit(count)
    .offset(skip)
    .execute();
}
