import { bestCaptures, type Weigh } from "../captures.ts";
import { type Card, isSpade, pointsOf } from "../cards.ts";
import type { CardPlay } from "../types.ts";
import { spadesForMajority } from "./majorities.ts";
import { bestBy, type Situation } from "./situation.ts";

/** Takes the heaviest set that it can, with its heaviest card that can; otherwise trails its lightest. */
export function greedyPlay({ hand, table, opponents }: Situation): CardPlay {
  const spadesMatter = opponents.every(({ pile }) => pile.filter(isSpade).length < spadesForMajority);
  const weigh: Weigh = (card) => 1 + 10 * pointsOf(card) + (spadesMatter && isSpade(card) ? 2 : 0);
  const weighAll = (cards: readonly Card[]): number => cards.reduce((sum, card) => sum + weigh(card), 0);
  const captures = hand
    .toSorted((a, b) => weigh(b) - weigh(a))
    .flatMap((play) => bestCaptures(play, table, 1, weigh).map((take) => ({ play, take })));
  if (captures.length > 0) return bestBy(captures, ({ take }) => weighAll(take));
  return { play: bestBy(hand, (card) => -weigh(card)), take: [] };
}
