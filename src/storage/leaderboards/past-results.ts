import { sql } from "kysely";
import type { StreakEffect } from "../../games/contract.ts";
import { dayOfBoard } from "../../games/days.ts";
import type { Database } from "../database.ts";
import { asBit } from "../engine/bit.ts";
import { notErased } from "../privacy/erased.ts";
import { type Claim, streakOrRatingClaim, unpackClaims } from "./claims.ts";
import { isSinceReset, statusOn, streakColumns, streakEffectOf, whereCounted } from "./result-status.ts";
import type { ResultRow } from "./tables.ts";

// A player's results in one game as they count on one server, read a step at a time.

export interface Member {
  readonly userId: string;
  readonly guildId: string;
}

export interface PastQuery extends Member {
  readonly game: string;
  /** A ruling that is not stored yet, to read the results as they will be after it. */
  readonly pending?: { readonly sequence: number; readonly counts: boolean };
}

export interface PastResult {
  readonly sequence: number;
  readonly finishedAt: number;
  readonly ratingBefore: number | null;
  /** The claims that apply on this server. */
  readonly claims: readonly Claim[];
  readonly streak: Omit<StreakEffect, "ranked"> | null;
  /** Whether it counts on this server. */
  readonly counts: boolean;
}

export const resultsInOneStep = 1000;

/**
 * One batch of results between two sequences, both included, the oldest first. Results that await erasure come
 * without claims: filtering them out could mean scanning thousands.
 */
export async function readStep(
  db: Database,
  { userId, guildId, game, pending }: PastQuery,
  { from = Number.MIN_SAFE_INTEGER, to = Number.MAX_SAFE_INTEGER }: { from?: number; to?: number },
): Promise<PastResult[]> {
  const rows = await db
    .selectFrom("results")
    .select(["sequence", "finished_at", "rating_before", "claims", ...streakColumns])
    // Bits, as making a string for each row costs more than finding the row.
    .select(asBit(whereCounted(statusOn(guildId))).as("counts"))
    .select(asBit(sql`results.guild_id = ${guildId}`).as("is_here"))
    .select(asBit(isSinceReset(guildId)).as("is_since_reset"))
    .select(asBit(notErased(userId)).as("not_erased"))
    .where((eb) => eb.and({ user_id: userId, game }))
    .where((eb) => eb.between("sequence", from, to))
    .orderBy("sequence")
    .limit(resultsInOneStep)
    .execute();
  return rows.map((row) => {
    const counts = row.sequence === pending?.sequence ? pending.counts : row.counts === 1;
    const reaches = ({ countsOnAllServers, board }: Claim): boolean =>
      countsOnAllServers || (row.is_since_reset === 1 && (row.is_here === 1 || dayOfBoard(board) !== null));
    return {
      sequence: row.sequence,
      finishedAt: row.finished_at,
      ratingBefore: row.rating_before,
      claims: row.not_erased ? claimsWithStreak(row).filter(reaches) : [],
      streak: row.not_erased ? streakEffectOf(row, counts) : null,
      counts,
    };
  });
}

/** A held win added to no streak, so it stored no claim on one. It has one where it is restored. */
function claimsWithStreak(row: Pick<ResultRow, "claims" | "held" | "streak_name">): Claim[] {
  const stored = unpackClaims(row.claims);
  if (!row.held || row.streak_name === null || stored.length === 0) return stored;
  return [...stored, streakOrRatingClaim("streak", row.streak_name, 0)];
}
