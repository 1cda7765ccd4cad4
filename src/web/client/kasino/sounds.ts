import { isSolo } from "../../../games/kasino/modes.ts";
import type { KasinoView } from "../../../games/kasino/types.ts";
import type { ShownMatch } from "../../protocol/kasino.ts";
import { useSounds } from "../sounds.ts";

/** `view` is the frame on show, so each sound comes with its card. */
export function useMatchSounds(match: ShownMatch, view: KasinoView): void {
  const isSeated = view.seat !== null && !match.hasLeft;
  useSounds(view, (before, now) => {
    if (now.ending && !before.ending && isSeated)
      return match.results.some(({ seat, won }) => seat === now.seat && won) ? "win" : "loss";
    if (now.history.length <= before.history.length) return null;
    return now.history.at(-1)?.take.length ? "capture" : "card";
  });
  // A computer answers at once, so only a player who waits for other people is told of their turn.
  const hasTurns = isSeated && !isSolo(match);
  const isOwnTurn = hasTurns && view === match.view && view.phase === "playing" && view.turn === view.seat;
  useSounds(isOwnTurn, (before, now) => (now && !before ? "turn" : null), hasTurns);
}
