import { isPresent } from "../../games/kasino/state.ts";
import type { KasinoView } from "../../games/kasino/types.ts";
import type { AwaitedTurn } from "../hosted-game.ts";

const patienceMs = 30_000;

/** Anyone may begin the next round, so it is left to the person who will be the first to play in it. */
export function nextToPlay({ turn, order, history, seats }: KasinoView): number | undefined {
  if (turn !== null) return turn;
  const next = order.indexOf(history[0]?.seat ?? 0) + 1;
  return [...order.slice(next), ...order.slice(0, next)].find((seat) => isPresent(seats[seat]));
}

export function awaited(view: KasinoView): AwaitedTurn | null {
  const { seats, round, history, turnEndsAt, turnSeconds } = view;
  const seat = nextToPlay(view);
  if (view.ending || seat === undefined) return null;
  // Counted in their own plays, so that beginning a round and their first card in it are one turn.
  const played = history.filter((play) => play.seat === seat).length;
  const turn = view.turn === null ? `${seat}-${round + 1}-0` : `${seat}-${round}-${played}`;
  if (turnEndsAt !== null && turnSeconds !== null)
    return { seat, turn, mentionAt: turnEndsAt - turnSeconds * 1000 + patienceMs };
  // Alone with computers and no clock, it is always their turn, and nobody waits.
  return seats.filter(isPresent).length > 1 ? { seat, turn, mentionAt: 0 } : null;
}
