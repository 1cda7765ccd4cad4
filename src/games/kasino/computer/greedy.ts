import { legalCaptures, mayTrail, type Weigh } from "../captures.ts";
import { type Card, isSpade, pointsOf } from "../cards.ts";
import type { CardPlay } from "../types.ts";
import { spadesForMajority } from "./majorities.ts";
import { bestBy, type Situation } from "./situation.ts";

/**
 * Takes the heaviest set that it can, with its heaviest card that can; otherwise trails its lightest. In laisto
 * it does the reverse: it trails its heaviest card that need take nothing, or else takes the lightest set.
 */
export function greedyPlay({ rules, hand, table, opponents }: Situation): CardPlay {
  const spadesMatter = opponents.every(({ pile }) => pile.filter(isSpade).length < spadesForMajority);
  const weigh: Weigh = (card) => 1 + 10 * pointsOf(card) + (spadesMatter && isSpade(card) ? 2 : 0);
  const sign = rules.variant === "laisto" ? -1 : 1;
  const worthOf = (cards: readonly Card[]): number =>
    sign * cards.reduce((sum, card) => sum + weigh(card), 0);
  const trails = hand.filter((card) => mayTrail(rules, card, table));
  const captures = hand
    .toSorted((a, b) => worthOf([b]) - worthOf([a]))
    .flatMap((play) => legalCaptures(rules, play, table, 1, weigh).map((take) => ({ play, take })));
  const takes = rules.variant === "laisto" ? trails.length === 0 : captures.length > 0;
  if (takes) return bestBy(captures, ({ take }) => worthOf(take));
  return { play: bestBy(trails, (card) => -worthOf([card])), take: [] };
}
