import { type Card, without } from "./cards.ts";
import { candidateFor } from "./computer/search/candidates.ts";
import { endAfter } from "./computer/search/defence.ts";
import { type Counts, cardPointsOf, cardsOf, countsOf, spadesOf } from "./computer/search/kinds.ts";
import { modelFor } from "./computer/search/models.ts";
import { playersIn, type Situation, sidesIn, unseenCards } from "./computer/situation.ts";
import type { CardPlay } from "./types.ts";

// What one play wins beyond another. Hints and reviews may name only that, as it is what tells the two apart.

export interface Surplus {
  /** The cards that the one play wins and the other does not. */
  readonly won: readonly Card[];
  /** How many more of each it wins, or 0. */
  readonly points: number;
  readonly spades: number;
  readonly cards: number;
}

export function isLastPlayOfRound(situation: Situation): boolean {
  return situation.hand.length === 1 && unseenCards(situation).length === 0;
}

/** With the played card. The round's last play also settles who gets the cards that are left on the table. */
export function cardsWon(situation: Situation, { play, take }: CardPlay): Card[] {
  const { lastCapturer, table } = situation;
  const capturedLast = lastCapturer !== null && lastCapturer % sidesIn(situation).length === 0;
  if (isLastPlayOfRound(situation) && (take.length > 0 || capturedLast)) return [play, ...table];
  return take.length === 0 ? [] : [play, ...take];
}

/** The player's pile at the end of the round, with the best play of both. Null unless every card is known. */
function finalPile(situation: Situation, play: CardPlay): Counts | null {
  const model = modelFor(situation.rules, playersIn(situation).length);
  const end = endAfter(situation, candidateFor(situation, play), model);
  return end && (end.piles[0] ?? 0) + (end.lastCapturer === 0 ? end.layout.counts : 0);
}

/** Where every card is known, a surplus does not count if the other play makes it up before the round ends. */
export function surplusOf(situation: Situation, one: CardPlay, other: CardPlay): Surplus {
  const [more, less] = [cardsWon(situation, one), cardsWon(situation, other)];
  const [end, otherEnd] = [finalPile(situation, one), finalPile(situation, other)];
  const extra = (count: (counts: Counts) => number): number => {
    const isMadeUp = end !== null && otherEnd !== null && count(end) <= count(otherEnd);
    return isMadeUp ? 0 : Math.max(0, count(countsOf(more)) - count(countsOf(less)));
  };
  return {
    won: without(more, less),
    points: extra(cardPointsOf),
    spades: extra(spadesOf),
    cards: extra(cardsOf),
  };
}

/** Whether no side has yet won more than half of the spades, or of the cards. */
export function isMajorityOpen(situation: Situation, of: "spades" | "cards"): boolean {
  const [count, half] = of === "spades" ? [spadesOf, 6] : [cardsOf, 26];
  return sidesIn(situation).every(({ pile }) => count(countsOf(pile)) <= half);
}
