import { type Card, handValue, isSpade, pointsOf, tableValue } from "./cards.ts";
import { heaviestPackings, splitExactly, type Values } from "./groups.ts";

export type Weigh = (card: Card) => number;

interface Selection {
  readonly cards: readonly Card[];
  readonly weight: number;
}

/** Roughly what a card in the pile is worth, in tenths of a point. */
export function usualWeight(card: Card): number {
  return 1 + 10 * pointsOf(card) + (isSpade(card) ? 2 : 0);
}

export function isCapture(play: Card, take: readonly Card[]): boolean {
  return take.length > 0 && splitExactly(valuesOf(take), handValue(play)) !== null;
}

export function canCapture(play: Card, table: readonly Card[]): boolean {
  // Bit n is set when some of the cards add up to n.
  const sums = table.reduce((bits, card) => bits | (bits << tableValue(card)), 1);
  return (sums & (1 << handValue(play))) !== 0;
}

/**
 * `limit` different captures, or all that there are, heaviest first, each in table order. The work is
 * bounded: on a table of dozens of cards they are the heaviest found, and a heavier one may exist.
 */
export function bestCaptures(
  play: Card,
  table: readonly Card[],
  limit: number,
  weigh: Weigh = usualWeight,
): Card[][] {
  if (limit < 1 || !canCapture(play, table)) return [];
  const byValue = selectionsByValue(table, weigh);
  const choicesFor = (taken: Values): (readonly Selection[])[] =>
    tally(taken).flatMap((count, value) => (count > 0 ? [byValue.get(value)?.[count] ?? []] : []));
  const weighValues = (taken: Values): number =>
    tally(taken).reduce((sum, count, value) => sum + (byValue.get(value)?.[count]?.[0]?.weight ?? 0), 0);
  const captures = heaviestPackings(valuesOf(table), handValue(play), limit, weighValues).flatMap(
    ({ groups }) => combine(choicesFor(groups.flat()), limit),
  );
  return heaviest(captures, limit).map(({ cards }) => table.filter((card) => cards.includes(card)));
}

/** Puts as many of the cards as it can in groups that the played card takes. A capture leaves no rest. */
export function splitCapture(play: Card, take: readonly Card[]): { groups: Card[][]; rest: Card[] } {
  const values = valuesOf(take);
  const split =
    splitExactly(values, handValue(play)) ??
    heaviestPackings(values, handValue(play), 1, (taken) => taken.length)[0]?.groups ??
    [];
  const rest = [...take];
  const draw = (value: number): Card[] => rest.splice(rest.map(tableValue).indexOf(value), 1);
  return { groups: split.map((group) => group.flatMap(draw)), rest };
}

function valuesOf(cards: readonly Card[]): Values {
  return cards.map(tableValue).sort((a, b) => b - a);
}

/** How many there are of each value. */
function tally(values: Values): number[] {
  const counts = new Array<number>(14).fill(0);
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

/** For each value on the table and each count, the ways to pick that many of its cards, heaviest first. */
function selectionsByValue(table: readonly Card[], weigh: Weigh): Map<number, Selection[][]> {
  const byValue = new Map<number, Selection[][]>();
  for (const card of table) {
    const byCount = byValue.get(tableValue(card)) ?? [[{ cards: [], weight: 0 }]];
    const alone = { cards: [card], weight: weigh(card) };
    const grown = [...byCount, []].map((selections, count) =>
      heaviest([...selections, ...(byCount[count - 1] ?? []).map((fewer) => join(fewer, alone))], Infinity),
    );
    byValue.set(tableValue(card), grown);
  }
  return byValue;
}

/** The heaviest ways to take one selection from each list. */
function combine(choices: readonly (readonly Selection[])[], limit: number): readonly Selection[] {
  return choices.reduce((sofar, selections) =>
    heaviest(
      sofar.flatMap((first) => selections.map((second) => join(first, second))),
      limit,
    ),
  );
}

function join(first: Selection, second: Selection): Selection {
  return { cards: [...first.cards, ...second.cards], weight: first.weight + second.weight };
}

function heaviest(selections: readonly Selection[], limit: number): Selection[] {
  return selections.toSorted((a, b) => b.weight - a.weight).slice(0, limit);
}
