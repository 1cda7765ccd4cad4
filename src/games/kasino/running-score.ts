import type { Seat } from "../contract.ts";
import type { KasinoView } from "./types.ts";

export interface RunningScoreEntry {
  readonly seats: readonly Seat[];
  readonly wins: number;
}

/** The viewer's own is first, and then the most wins. Partners who have won equally often share an entry. */
export function runningScoreEntries(
  { sides, seat: viewer }: KasinoView,
  bySeat: readonly (number | null)[],
): RunningScoreEntry[] {
  const isOwn = ({ seats }: RunningScoreEntry): number => Number(seats.some((seat) => seat === viewer));
  return sides
    .flatMap((partners) =>
      [...new Set(partners.flatMap((seat) => bySeat[seat] ?? []))].map((wins) => ({
        wins,
        seats: partners.filter((seat) => bySeat[seat] === wins),
      })),
    )
    .sort((one, other) => isOwn(other) - isOwn(one) || other.wins - one.wins);
}

/** A match's points by side, the viewer's own first. */
export function totalsOwnFirst({ sides, seats, seat }: KasinoView): number[] {
  const isOwn = (side: readonly number[]): number => Number(side.some((other) => other === seat));
  return sides
    .toSorted((one, other) => isOwn(other) - isOwn(one))
    .map(([first = 0]) => seats[first]?.total ?? 0);
}
