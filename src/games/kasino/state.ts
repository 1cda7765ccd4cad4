import type { Seat } from "../contract.ts";
import { dayMs } from "../days.ts";
import { type Match, phaseOf } from "./match.ts";
import { seatToPlay } from "./round.ts";
import { type Side, sideAt } from "./sides.ts";
import type { SeatView } from "./types.ts";

export type SeatState = Pick<SeatView, "computer" | "hasLeft" | "assisted" | "missedTurns" | "away">;

export const missedTurnsToForfeit = 3;

export interface KasinoState {
  readonly seed: string;
  readonly players: readonly SeatState[];
  /** The seat in each of the match's places, where partners had to be moved apart. */
  readonly seating?: readonly Seat[];
  readonly match: Match;
  readonly turnSeconds: number | null;
  readonly startedAt: number;
  /** When the current turn, the pause between rounds, or the end began. */
  readonly movedAt: number;
  /** The clock was set back during the match, so nobody knows how long it took. */
  readonly timeInDoubt?: boolean;
}

export function isPresent(player: SeatState | undefined): boolean {
  return player?.computer === null && !player.hasLeft;
}

export function seatAt({ seating }: KasinoState, place: number): Seat {
  return seating?.[place] ?? place;
}

export function placeOf({ seating }: Pick<KasinoState, "seating">, seat: Seat): number {
  return seating?.indexOf(seat) ?? seat;
}

export function sideOf(state: KasinoState, seat: Seat): Side {
  return sideAt(state.match.rules, placeOf(state, seat));
}

export function turnOf(state: KasinoState): Seat | null {
  return phaseOf(state.match) === "playing" ? seatAt(state, seatToPlay(state.match.round)) : null;
}

function isAnyoneAway({ players }: KasinoState): boolean {
  return players.some(({ away }) => away);
}

/** Only people are on the clock. */
export function turnEndsAt(state: KasinoState): number | null {
  const turn = turnOf(state);
  if (isAnyoneAway(state)) return null;
  const waitsForPerson = turn === null ? state.match.ending === null : isPresent(state.players[turn]);
  return waitsForPerson && state.turnSeconds !== null ? state.movedAt + state.turnSeconds * 1000 : null;
}

/** A match with a turn limit waits a day for someone who is away. */
export function waitEndsAt(state: KasinoState): number | null {
  const isWaiting = state.match.ending === null && isAnyoneAway(state);
  return isWaiting && state.turnSeconds !== null ? state.movedAt + dayMs : null;
}
