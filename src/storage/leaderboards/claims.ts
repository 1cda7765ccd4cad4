import type { LeaderboardClaim, SeatResult } from "../../games/contract.ts";
import { type Bit, bit } from "../bit.ts";
import type { ResultRow } from "../result-tables.ts";

// A result keeps what it does to each board, so that a list can be worked out again without one of them.

export interface StoredClaim {
  readonly board: string;
  /** For a `streak`, the value is how long it had got. For a `rating`, it is the rating after the match. */
  readonly keep: LeaderboardClaim["keep"] | "streak" | "rating";
  readonly value: number;
  readonly periodic: boolean;
  readonly roams: boolean;
}

type Packed = [board: string, keep: StoredClaim["keep"], value: number, periodic: Bit, roams: Bit];

export function packClaims(
  { standings, streak, ladder, assisted, held }: SeatResult,
  row: Pick<ResultRow, "streak" | "rating_after">,
): string {
  const own: StoredClaim[] = assisted && !held ? [] : standings.map((claim) => ({ roams: false, ...claim }));
  const packed = own.map((it): Packed => [it.board, it.keep, it.value, bit(it.periodic), bit(it.roams)]);
  if (streak?.ranked && streak.grows && !assisted && row.streak)
    packed.push([streak.name, "streak", row.streak, 0, 1]);
  if (ladder !== null && row.rating_after !== null) packed.push([ladder, "rating", row.rating_after, 0, 1]);
  return JSON.stringify(packed);
}

export function unpackClaims(text: string | null): StoredClaim[] {
  const packed: Packed[] = JSON.parse(text ?? "[]");
  return packed.map(([board, keep, value, periodic, roams]) => ({
    board,
    keep,
    value,
    periodic: periodic === 1,
    roams: roams === 1,
  }));
}
