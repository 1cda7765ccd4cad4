import type { Card } from "../../cards.ts";
import { type CardClass, type Counts, classOf, topClass } from "./kinds.ts";
import { bestCaptureFrom, type CardSet } from "./packing.ts";

/** A set of hand values: bit n stands for n. */
export type ValueSet = number;

/** The values of the aces, the 2♠ and the 10♦, which score for whoever captures with them. */
export const scoringValues: ValueSet = 0b111 << 14;

/** The cards on the table, and what the play that left them so won. */
export interface SearchLayout extends CardSet {
  readonly counts: Counts;
  readonly total: number;
  /** The values that can capture; that can take a point card; and that can take a spade. */
  readonly takers: ValueSet;
  readonly pointTakers: ValueSet;
  readonly spadeTakers: ValueSet;
  /** With the played card. Nothing, after a trail. */
  readonly won: Counts;
}

export function setOf(cards: readonly Card[]): CardSet {
  const kinds = cards.map(classOf);
  return {
    low: kinds.reduce((sum, { low }) => sum + low, 0),
    high: kinds.reduce((sum, { high }) => sum + high, 0),
  };
}

export function layoutOf(cards: readonly Card[]): SearchLayout {
  const { low, high } = setOf(cards);
  return layoutWith(low, high, 0);
}

export function canTake({ takers }: SearchLayout, { handValue }: CardClass): boolean {
  return (takers & (1 << handValue)) !== 0;
}

/** The values that take the whole table as one or two groups. */
export function sweepersOf({ total, takers }: SearchLayout): ValueSet {
  return (
    (total <= 16 ? 1 << total : 0) | (total <= 32 && (total & 1) === 0 ? takers & (1 << (total >> 1)) : 0)
  );
}

export function afterTrail(layout: SearchLayout, kind: CardClass): SearchLayout {
  const { takers, pointTakers, spadeTakers } = layout;
  const value = kind.tableValue;
  return {
    low: layout.low + kind.low,
    high: layout.high + kind.high,
    counts: layout.counts + kind.counts,
    total: layout.total + value,
    takers: takers | (takers << value),
    pointTakers: pointTakers | ((kind.points > 0 ? takers : pointTakers) << value),
    spadeTakers: spadeTakers | ((kind.spades > 0 ? takers : spadeTakers) << value),
    won: 0,
  };
}

export function afterCapture(layout: SearchLayout, kind: CardClass, taken: CardSet): SearchLayout {
  return layoutWith(layout.low - taken.low, layout.high - taken.high, layout.counts + kind.counts);
}

/** After the card's best capture, or its trail if it has none. */
export function afterUsualPlay(layout: SearchLayout, kind: CardClass, isLaisto: boolean): SearchLayout {
  if (!canTake(layout, kind)) return afterTrail(layout, kind);
  return afterCapture(layout, kind, bestCaptureFrom(layout, kind.handValue, isLaisto));
}

/** `before` counts the table and the played card ahead of a capture, and is 0 if there was none. */
function layoutWith(low: number, high: number, before: Counts): SearchLayout {
  let counts = 0;
  let total = 0;
  let takers = 1;
  let pointTakers = 0;
  let spadeTakers = 0;
  for (let lows = low, highs = high; lows + highs > 0; ) {
    const kind = topClass(lows, highs);
    const value = kind.tableValue;
    counts += kind.counts;
    total += value;
    pointTakers |= (kind.points > 0 ? takers : pointTakers) << value;
    spadeTakers |= (kind.spades > 0 ? takers : spadeTakers) << value;
    takers |= takers << value;
    lows -= kind.low;
    highs -= kind.high;
  }
  return { low, high, counts, total, takers, pointTakers, spadeTakers, won: before && before - counts };
}
