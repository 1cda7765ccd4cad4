import { isPresent } from "./state.ts";
import type { KasinoView } from "./types.ts";

/** Anyone may begin the next round, so it is left to the person who will be the first to play in it. */
export function nextToPlay({ turn, order, history, seats }: KasinoView): number | undefined {
  if (turn !== null) return turn;
  const next = order.indexOf(history[0]?.seat ?? 0) + 1;
  return [...order.slice(next), ...order.slice(0, next)].find((seat) => isPresent(seats[seat]));
}
