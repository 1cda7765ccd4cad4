import type { Seat } from "../contract.ts";
import { compareTries, type Try } from "../tries.ts";
import type { EventState, RoundEntry } from "./state.ts";

/** What a server's moderators have decided. */
export interface Rulings {
  /** Players who take no place, and no points from anyone. */
  readonly excluded: ReadonlySet<Seat>;
  /** Whether a result is struck (false) or restored (true). Rounds count from 1. */
  counts(round: number, seat: Seat): boolean | undefined;
}

export const noRulings: Rulings = { excluded: new Set(), counts: () => undefined };

export interface Standing {
  readonly seat: Seat;
  /** In a time trial, points by place. In a Swiss, wins. */
  readonly points: number;
  /** In a time trial. A round that was not won counts as its whole limit. */
  readonly timeMs: number;
  /** In a Swiss: the wins of everyone whom they met, and the sum of their own scores. */
  readonly opponentWins: number;
  readonly score: number;
  /** They played a round on the live board. */
  readonly isLive: boolean;
}

function sum<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}

/** False for someone who forfeited without a game. */
export function hasTakenPart({ isWalkover, won }: RoundEntry): boolean {
  return won || !isWalkover;
}

/** Negative if `one` ranks higher. */
function compareStandings(one: Standing, other: Standing): number {
  return (
    other.points - one.points ||
    one.timeMs - other.timeMs ||
    other.opponentWins - one.opponentWins ||
    other.score - one.score
  );
}

/** Everyone who has taken part, the leader first. The round in play counts as far as it has got. */
export function standingsOf({ setup, players, rounds }: EventState, rulings: Rulings): Standing[] {
  const isRanked = (seat: Seat): boolean => players[seat] !== "removed" && !rulings.excluded.has(seat);
  const timeOf = (entry?: RoundEntry): number => (entry?.won && entry.timeMs) || setup.roundMs;
  // Those who got equally far without winning tie, however long they took.
  const tryOf = (entry: RoundEntry): Try => ({
    progress: entry.won ? 1 : entry.score,
    durationMs: timeOf(entry),
  });
  const counted = rounds.map(({ entries }, index) =>
    entries.filter(({ seat, isHeld }) => isRanked(seat) && (rulings.counts(index + 1, seat) ?? !isHeld)),
  );
  const tries = counted.map((entries) => entries.map(tryOf));
  const bySeat = counted.map((entries) => new Map(entries.map((entry) => [entry.seat, entry])));
  const winsOf = (seat: Seat): number => sum(bySeat, (round) => Number(round.get(seat)?.won ?? false));
  const pairings = rounds.flatMap((round) => round.pairings);
  const seats = new Set(
    rounds.flatMap(({ entries }) => entries.filter(hasTakenPart).map(({ seat }) => seat)).filter(isRanked),
  );

  function standingOf(seat: Seat): Standing {
    const own = bySeat.map((round) => round.get(seat));
    const wins = { seat, points: winsOf(seat), timeMs: 0, opponentWins: 0, score: 0, isLive: false };
    if (setup.system === "swiss") {
      const opponents = pairings.flatMap((table) => (table.includes(seat) ? table : []));
      const opponentWins = sum(opponents, (other) => (other === seat ? 0 : winsOf(other)));
      return { ...wins, opponentWins, score: sum(own, (entry) => entry?.score ?? 0) };
    }
    const beaten = tries.map((round, index) => {
      const entry = own[index] && tryOf(own[index]);
      return entry ? sum(round, (other) => Number(compareTries(entry, other) < 0)) : 0;
    });
    const points = wins.points + sum(beaten, Number);
    return { ...wins, points, timeMs: sum(own, timeOf), isLive: own.some((entry) => entry?.isLive) };
  }
  return [...seats]
    .map(standingOf)
    .sort((one, other) => compareStandings(one, other) || one.seat - other.seat);
}

/** Counts from 1. Null for someone with no points, who is neither champion nor on the podium. */
export type EventPlace = number | null;

/** Numbers sorted standings. Those who tie in everything share a place. */
export function withPlaces<Row extends Standing>(
  rows: readonly Row[],
): (Row & { readonly place: EventPlace })[] {
  const placeOf = (row: Row): number => rows.findIndex((it) => compareStandings(it, row) === 0) + 1;
  return rows.map((row) => ({ ...row, place: row.points > 0 ? placeOf(row) : null }));
}
