import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import type { Tables } from "../database.ts";
import { type ResultStatus, statusOn } from "../leaderboards/result-status.ts";
import { notErased } from "../privacy/erased.ts";

/** Whose results to read, and how they are judged. */
export interface Subject {
  readonly userId: string;
  /** Only the games played on this server, or with null all of them. */
  readonly guildId: string | null;
  /** The server whose rulings apply, which is where they are being shown. */
  readonly shownIn: string | null;
  /** They are looking at themselves. A strike takes nothing from a player's own statistics. */
  readonly isOwn: boolean;
}

export interface Kind {
  readonly game: string;
  readonly category: string;
}

export type Results<Row = object> = SelectQueryBuilder<Tables, "results", Row>;

/** A step takes about twice as long as the pause after it. */
export const resultsInOneStep = 4000;

/** For a query about a few known games. The plain column tempts the planner into walking all of a player's. */
export const unindexedPlayer = sql<string>`results.user_id || ''`;

/** For a query about a few players' results. The plain column tempts the planner into walking the whole server's. */
export const unindexedServer = sql<string>`results.guild_id || ''`;

export function shown(results: Results, { userId, guildId }: Subject): Results {
  const kept = results.where(notErased(userId));
  return guildId === null ? kept : kept.where(unindexedServer, "=", guildId);
}

export function statusFor({ shownIn, isOwn }: Subject): RawBuilder<ResultStatus> {
  const status = statusOn(shownIn);
  return isOwn ? sql`coalesce(nullif(${status}, 'struck'), 'counts')` : status;
}
