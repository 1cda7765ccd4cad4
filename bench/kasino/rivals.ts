import { bestCaptures, legalPlays } from "../../src/games/kasino/captures.ts";
import { type Card, isSpade, pointsOf, tableValue, without } from "../../src/games/kasino/cards.ts";
import { canSweep, tableAfter } from "../../src/games/kasino/computer/careful.ts";
import { bestBy, type Situation, unseenCards } from "../../src/games/kasino/computer/situation.ts";
import type { CardPlay } from "../../src/games/kasino/types.ts";

// Other readings of "greedy", "careful" and "dodger" than the product's own, to show that hard is not fitted to those.

function weightOf(cards: readonly Card[]): number {
  return cards.reduce((sum, card) => sum + 0.1 + pointsOf(card) + (isSpade(card) ? 0.2 : 0), 0);
}

function heaviestCapture(play: Card, table: readonly Card[]): CardPlay[] {
  return bestCaptures(play, table, 1).map((take) => ({ play, take }));
}

/** Counts the played card in a capture's weight, always values spades, and trails the lowest of equals. */
export function otherGreedy({ hand, table }: Situation): CardPlay {
  const captures = hand.flatMap((play) => heaviestCapture(play, table));
  if (captures.length > 0) return bestBy(captures, ({ play, take }) => weightOf([play, ...take]));
  return { play: bestBy(hand, (card) => -weightOf([card]) - tableValue(card) / 1000), take: [] };
}

/** Captures whenever it can, works out every reply in full, and adds up their risks. */
export function otherCareful(situation: Situation): CardPlay {
  const { hand, table } = situation;
  const unseen = unseenCards(situation);
  const chanceHeld = Math.max(1, situation.opponents[0].handSize) / Math.max(1, unseen.length);
  const sweep = canSweep(situation, []) ? 1 : 0;
  const gainOf = ({ play, take }: CardPlay, from: readonly Card[]): number =>
    take.length === 0 ? 0 : weightOf([play, ...take]) + (take.length === from.length ? sweep : 0);
  const bestGain = (card: Card, from: readonly Card[]): number =>
    Math.max(0, ...heaviestCapture(card, from).map((capture) => gainOf(capture, from)));

  const captures = hand.flatMap((play) => bestCaptures(play, table, 3).map((take) => ({ play, take })));
  return bestBy(captures.length > 0 ? captures : hand.map((play) => ({ play, take: [] })), (play) => {
    const left = tableAfter(table, play);
    const risk = unseen.reduce((sum, card) => sum + chanceHeld * bestGain(card, left), 0);
    const setUp = Math.max(0, ...without(hand, [play.play]).map((card) => bestGain(card, left)));
    const given = play.take.length === 0 ? weightOf([play.play]) : 0;
    return gainOf(play, table) - 0.6 * risk + 0.35 * setUp - 0.3 * given;
  });
}

/** Counts the played card in a capture's weight, always values spades, and trails the highest of equals. */
export function otherDodger({ rules, hand, table }: Situation): CardPlay {
  return bestBy(legalPlays(rules, hand, table, 1), ({ play, take }) =>
    take.length === 0 ? weightOf([play]) + tableValue(play) / 1000 : -weightOf([play, ...take]),
  );
}
