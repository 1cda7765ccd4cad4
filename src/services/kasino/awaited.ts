import { nextToPlay } from "../../games/kasino/next-to-play.ts";
import { isPresent } from "../../games/kasino/state.ts";
import type { KasinoView } from "../../games/kasino/types.ts";
import type { AwaitedTurn } from "../hosted-game.ts";

const patienceMs = 30_000;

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
