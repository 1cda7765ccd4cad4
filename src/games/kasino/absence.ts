import type { KasinoView } from "./types.ts";

// A table can fill hours after its players sat down. So that nobody loses for not being there, play begins only once
// everyone is there at the same time.

/** Until everyone is there, no clock runs, no card is played, and anyone can call the match off. */
export function isGathering(view: KasinoView): boolean {
  return notYetHere(view).length > 0;
}

/** Someone who may still call the match off must not choose by their cards. With no hand, it is nobody's turn. */
export function withHandOnceGathered(view: KasinoView): KasinoView {
  return isGathering(view) ? { ...view, hand: [], turn: null } : view;
}

/** The seats that play waits for. */
export function notYetHere({ seats, ending }: KasinoView): number[] {
  return seats.flatMap(({ away }, seat) => (away && !ending ? [seat] : []));
}
