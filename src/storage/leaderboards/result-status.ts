import { type RawBuilder, type SqlBool, sql } from "kysely";
import type { StreakEffect } from "../../games/contract.ts";
import type { ResultRow } from "./tables.ts";

// The one rule for what counts on a server. Whatever ranks or shows a stored result there asks this file:
//
// 1. A moderator's ruling decides, on that server alone. Without one, a result counts unless it is held.
// 2. A reset ends the times, scores, wins and dailies that came before it. Streaks and ratings outlast it.
// 3. A hidden player's results go on counting, but are shown to nobody else.

/** `held` by the audit, `struck` by a moderator, or `restored` by one after it was held. */
export type ResultStatus = "counts" | "held" | "struck" | "restored";

/** For a query on `results`. Outside a server, with null, no ruling applies. */
export function statusOn(guildId: string | null): RawBuilder<ResultStatus> {
  const unruled = sql<ResultStatus>`case when results.held = 1 then 'held' else 'counts' end`;
  if (guildId === null) return unruled;
  return sql`case (select ruling.counts from rulings as ruling where ruling.user_id = results.user_id
      and ruling.guild_id = ${guildId} and ruling.game_id = results.game_id)
    when 0 then 'struck' when 1 then 'restored' else ${unruled} end`;
}

export function isCounted(status: ResultStatus): boolean {
  return status === "counts" || status === "restored";
}

/** `isCounted`, as a condition. */
export function whereCounted(status: RawBuilder<ResultStatus>): RawBuilder<SqlBool> {
  return sql`${status} in ('counts', 'restored')`;
}

/** The `sequence` that results had reached at the server's last reset, or 0 if it has had none. */
export function lastReset(guildId: string): RawBuilder<number> {
  return sql`coalesce((select reset_after from servers where servers.guild_id = ${guildId}), 0)`;
}

/** For a query on `results`. */
export function isSinceReset(guildId: string): RawBuilder<SqlBool> {
  return sql`not exists (select 1 from servers
    where servers.guild_id = ${guildId} and reset_after >= results.sequence)`;
}

/** For a query on `results`. */
export function isPlayerShownOn(guildId: string): RawBuilder<SqlBool> {
  return sql`not exists (select 1 from hidden_players
    where hidden_players.user_id = results.user_id and hidden_players.scope = ${guildId})`;
}

export const streakColumns = ["streak_name", "streak_day", "won", "assisted", "held"] as const;

/** A win that does not count neither adds to a streak nor ends it. A loss or an assisted win ends it. */
export function streakEffectOf(
  { streak_name, streak_day, won, assisted, held }: Pick<ResultRow, (typeof streakColumns)[number]>,
  counts: boolean,
): Omit<StreakEffect, "ranked"> | null {
  if (streak_name === null) return null;
  const isUnaidedWin = won === 1 && (assisted === 0 || held === 1);
  return { name: streak_name, day: streak_day, grows: isUnaidedWin && counts, spared: isUnaidedWin };
}
