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
  const selectionsOf = (value: number, count: number): readonly Selection[] => byValue[value]?.[count] ?? [];
  const packings = heaviestPackings(
    valuesOf(table),
    handValue(play),
    limit,
    (value, count) => selectionsOf(value, count)[0]?.weight ?? 0,
  );
  const captures = packings.flatMap(({ groups }, better) => {
    const taken = groups.flat();
    const choices = [...new Set(taken)].map((value) =>
      selectionsOf(value, taken.filter((other) => other === value).length),
    );
    return combine(choices, limit - better);
  });
  return heaviest(captures, limit).map(({ cards }) => table.filter((card) => cards.includes(card)));
}

/** Puts as many of the cards as it can in groups that the played card takes. A capture leaves no rest. */
export function splitCapture(play: Card, take: readonly Card[]): { groups: Card[][]; rest: Card[] } {
  const values = valuesOf(take);
  const split =
    splitExactly(values, handValue(play)) ??
    heaviestPackings(values, handValue(play), 1, (_, count) => count)[0]?.groups ??
    [];
  const rest = [...take];
  const draw = (value: number): Card[] => rest.splice(rest.map(tableValue).indexOf(value), 1);
  return { groups: split.map((group) => group.flatMap(draw)), rest };
}

function valuesOf(cards: readonly Card[]): Values {
  return cards.map(tableValue).sort((a, b) => b - a);
}

/** For each value on the table and each count, the ways to pick that many of its cards, heaviest first. */
function selectionsByValue(table: readonly Card[], weigh: Weigh): Selection[][][] {
  const byValue: Selection[][][] = [];
  for (const card of table) {
    const byCount = byValue[tableValue(card)] ?? [[{ cards: [], weight: 0 }]];
    const alone = { cards: [card], weight: weigh(card) };
    byValue[tableValue(card)] = [...byCount, []].map((selections, count) =>
      heaviest([...selections, ...(byCount[count - 1] ?? []).map((fewer) => join(fewer, alone))], Infinity),
    );
  }
  return byValue;
}

/** The heaviest ways to take one selection from each list. */
function combine(choices: readonly (readonly Selection[])[], limit: number): readonly Selection[] {
  return choices.reduce((sofar, selections) =>
    heaviest(
      // A pair is no better than any made of earlier entries, so late pairs cannot be among the best.
      sofar.flatMap((first, place) =>
        selections.slice(0, limit / (place + 1)).map((second) => join(first, second)),
      ),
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
