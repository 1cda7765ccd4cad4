import { notYetHere } from "../../games/kasino/absence.ts";
import { nextToPlay } from "../../games/kasino/next-to-play.ts";
import { isPresent } from "../../games/kasino/state.ts";
import type { KasinoView } from "../../games/kasino/types.ts";
import type { AwaitedTurn } from "../play/hosted-game.ts";

const patienceMs = 30_000;

/** In place of a turn's name, while a match waits for those who were away when it began. */
export const gatheringTurn = "0";

export function awaited(view: KasinoView): AwaitedTurn | null {
  const missing = notYetHere(view);
  if (missing[0] !== undefined) return { seat: missing[0], missing, turn: gatheringTurn, mentionAt: 0 };
  const { seats, round, history, turnEndsAt, turnSeconds } = view;
  const seat = nextToPlay(view);
  if (view.ending || seat === undefined) return null;
  // A turn is named by the player's count of plays, so beginning a round and playing first in it are one turn.
  const played = history.filter((play) => play.seat === seat).length;
  const turn = view.turn === null ? `${seat}-${round + 1}-0` : `${seat}-${round}-${played}`;
  if (turnEndsAt !== null && turnSeconds !== null)
    return { seat, turn, mentionAt: turnEndsAt - turnSeconds * 1000 + patienceMs };
  // A lone person with no turn limit keeps nobody waiting, so they are never mentioned.
  return seats.filter(isPresent).length > 1 ? { seat, turn, mentionAt: 0 } : null;
}
