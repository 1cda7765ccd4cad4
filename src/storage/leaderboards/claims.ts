import type { LeaderboardClaim, SeatResult } from "../../games/contract.ts";
import { type Bit, bit } from "../engine/bit.ts";
import type { List, StandingRow } from "./tables.ts";

/** What a result does to one board. Results store theirs, so that a list can be worked out again after a strike. */
export interface Claim extends Omit<LeaderboardClaim, "keep"> {
  /** For a `streak`, the value is how long it had got. For a `rating`, it is the rating after the match. */
  readonly keep: LeaderboardClaim["keep"] | "streak" | "rating";
  /** It counts on every server that the player has played on, and not only where it was made. */
  readonly countsOnAllServers: boolean;
}

export function streakOrRatingClaim(keep: "streak" | "rating", board: string, value: number): Claim {
  return { board, keep, value, periodic: false, countsOnAllServers: true };
}

/** A held win keeps its claims, for a moderator to restore. `length` and `rating` are those after the result. */
export function claimsOf(
  result: SeatResult,
  length: number | undefined,
  rating: number | undefined,
): Claim[] {
  const { standings, streak, ladder, assisted, held } = result;
  const claims: Claim[] =
    assisted && !held ? [] : standings.map((it) => ({ ...it, countsOnAllServers: false }));
  // A streak is claimed even below the player's best, as a server that has struck a win holds a lower best.
  if (streak?.ranked && streak.grows && !assisted && length)
    claims.push(streakOrRatingClaim("streak", streak.name, length));
  if (ladder !== null && rating !== undefined) claims.push(streakOrRatingClaim("rating", ladder, rating));
  return claims;
}

/** The row that gives a player this value on one of the claim's lists. */
export function standingFor(
  { keep, countsOnAllServers }: Claim,
  row: List & Pick<StandingRow, "user_id" | "value" | "sequence" | "hidden">,
): StandingRow {
  return { ...row, sort_key: keep === "lowest" ? row.value : -row.value, roams: bit(countsOnAllServers) };
}

type Packed = [board: string, keep: Claim["keep"], value: number, periodic: Bit, countsOnAllServers: Bit];

export function packClaims(claims: readonly Claim[]): string {
  return JSON.stringify(
    claims.map((it): Packed => [it.board, it.keep, it.value, bit(it.periodic), bit(it.countsOnAllServers)]),
  );
}

export function unpackClaims(text: string | null): Claim[] {
  return (JSON.parse(text ?? "[]") as Packed[]).map(([board, keep, value, periodic, onAll]) => ({
    board,
    keep,
    value,
    periodic: periodic === 1,
    countsOnAllServers: onAll === 1,
  }));
}
