import { usualWeight } from "../../captures.ts";
import { type Card, fullDeck, handValue, isSpade, pointsOf, tableValue } from "../../cards.ts";

/** How many cards, spades and points there are in a pile, a byte for each, so that piles can be added up. */
export type Counts = number;

/** Where each byte begins. */
export const cardsByte = 0;
export const spadesByte = 8;

export const cardsOf = (counts: Counts): number => counts & 255;
export const spadesOf = (counts: Counts): number => (counts >> spadesByte) & 255;
export const cardPointsOf = (counts: Counts): number => counts >> 16;

/**
 * Cards that play and score alike, such as the 7♥, 7♦ and 7♣. Treating them as one shrinks the search.
 * A set of cards is the sums of their `low` and of their `high`: three bits a rank, and one for the 10♦.
 */
export interface CardClass {
  readonly id: number;
  readonly low: number;
  readonly high: number;
  readonly tableValue: number;
  readonly handValue: number;
  readonly points: number;
  readonly spades: number;
  readonly counts: Counts;
  readonly weight: number;
}

const lowRanks = 7;
const bigCasinoBit = 18;

const examples = fullDeck.filter((card) => card === fullDeck.find((other) => areAlike(card, other)));
const kinds = examples.map(classLike);
const kindsByCard = Object.fromEntries(
  fullDeck.map((card) => [card, kinds[examples.findIndex((other) => areAlike(card, other))]]),
) as Record<Card, CardClass>;
const [lowKinds, highKinds] = [byLeadingZeros("low"), byLeadingZeros("high")];

export const classCount = kinds.length;

export function classOf(card: Card): CardClass {
  return kindsByCard[card];
}

/** One card of a set that is not empty. */
export function topClass(low: number, high: number): CardClass {
  return (high === 0 ? lowKinds[Math.clz32(low)] : highKinds[Math.clz32(high)]) as CardClass;
}

export function countsOf(cards: readonly Card[]): Counts {
  return cards.reduce((sum, card) => sum + classOf(card).counts, 0);
}

export function withoutOne(hand: readonly CardClass[], kind: CardClass): CardClass[] {
  const rest = hand.slice(0, -1);
  const gone = rest.indexOf(kind);
  if (gone >= 0) rest[gone] = hand[rest.length] as CardClass;
  return rest;
}

function areAlike(card: Card, other: Card): boolean {
  return handValue(card) === handValue(other) && isSpade(card) === isSpade(other);
}

function classLike(card: Card, id: number): CardClass {
  const [value, points, spades] = [tableValue(card), pointsOf(card), isSpade(card) ? 1 : 0];
  const key = 1 << (card === "TD" ? bigCasinoBit : 3 * ((value - 1) % lowRanks) + 2 * spades);
  return {
    id,
    low: value <= lowRanks ? key : 0,
    high: value <= lowRanks ? 0 : key,
    tableValue: value,
    handValue: handValue(card),
    points,
    spades,
    counts: 1 + (spades << spadesByte) + (points << 16),
    weight: usualWeight(card),
  };
}

function byLeadingZeros(half: "low" | "high"): (CardClass | undefined)[] {
  const highestFirst = kinds.filter((kind) => kind[half] > 0).sort((a, b) => b[half] - a[half]);
  return Array.from({ length: 32 }, (_, zeros) =>
    highestFirst.find((kind) => Math.clz32(kind[half]) >= zeros),
  );
}
