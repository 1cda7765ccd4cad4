import { type Card, handValue, isSpade, pointsOf, tableValue, without } from "./cards.ts";
import { anyGroup, completePackings, heaviestPackings, splitExactly, type Values } from "./groups.ts";
import type { HouseRules } from "./house-rules.ts";
import type { CardPlay } from "./types.ts";

export type Weigh = (card: Card) => number;

interface Selection {
  readonly cards: readonly Card[];
  readonly weight: number;
}

/** The ways to pick `count` table cards of a value, heaviest first. */
type SelectionsOf = (value: number, count: number) => readonly Selection[];
/** For each value that a capture holds, the ways to pick its cards. */
type Choices = readonly (readonly Selection[])[];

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
  const selectionsOf = selectionsIn(table, weigh);
  const packings = heaviestPackings(
    valuesOf(table),
    handValue(play),
    limit,
    (value, count) => selectionsOf(value, count)[0]?.weight ?? 0,
  );
  const choices = packings.map(({ groups }) => choicesFor(groups, selectionsOf));
  return heaviestOf(choices, table, limit);
}

/**
 * The captures that the rules allow, best for the player first: as `bestCaptures`, but in laisto only those
 * that leave no group, lightest first.
 */
export function legalCaptures(
  rules: HouseRules,
  play: Card,
  table: readonly Card[],
  limit: number,
  weigh: Weigh = usualWeight,
): Card[][] {
  if (rules.variant === "standard") return bestCaptures(play, table, limit, weigh);
  if (limit < 1 || !canCapture(play, table)) return [];
  const selectionsOf = selectionsIn(table, (card) => -weigh(card));
  const choices = completePackings(valuesOf(table), handValue(play))
    .map((groups) => choicesFor(groups, selectionsOf))
    .map((lists) => ({ lists, weight: lists.reduce((sum, [first]) => sum + (first?.weight ?? 0), 0) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, limit)
    .map(({ lists }) => lists);
  return heaviestOf(choices, table, limit);
}

export function mayTrail(rules: HouseRules, play: Card, table: readonly Card[]): boolean {
  return rules.variant === "standard" || !canCapture(play, table);
}

/** For each card, its best few captures, and its trail if that is allowed. */
export function legalPlays(
  rules: HouseRules,
  hand: readonly Card[],
  table: readonly Card[],
  capturesPerCard: number,
  weigh: Weigh = usualWeight,
): CardPlay[] {
  return hand.flatMap((play) => [
    ...legalCaptures(rules, play, table, capturesPerCard, weigh).map((take) => ({ play, take })),
    ...(mayTrail(rules, play, table) ? [{ play, take: [] }] : []),
  ]);
}

/** A group that the card could still take after this play, in table order; null if it leaves none. */
export function groupLeft({ play, take }: CardPlay, table: readonly Card[]): Card[] | null {
  const left = without(table, take);
  const group = canCapture(play, left) ? anyGroup(valuesOf(left), handValue(play)) : null;
  const cards = group?.flatMap((value) => draw(left, value));
  return cards ? table.filter((card) => cards.includes(card)) : null;
}

/** Puts as many of the cards as it can in groups that the played card takes. A capture leaves no rest. */
export function splitCapture(play: Card, take: readonly Card[]): { groups: Card[][]; rest: Card[] } {
  const values = valuesOf(take);
  const split =
    splitExactly(values, handValue(play)) ??
    heaviestPackings(values, handValue(play), 1, (_, count) => count)[0]?.groups ??
    [];
  const rest = [...take];
  return { groups: split.map((group) => group.flatMap((value) => draw(rest, value))), rest };
}

/** Moves a card of that value out of `cards`. */
function draw(cards: Card[], value: number): Card[] {
  return cards.splice(cards.map(tableValue).indexOf(value), 1);
}

function valuesOf(cards: readonly Card[]): Values {
  return cards.map(tableValue).sort((a, b) => b - a);
}

function selectionsIn(table: readonly Card[], weigh: Weigh): SelectionsOf {
  const byValue: Selection[][][] = [];
  for (const card of table) {
    const byCount = byValue[tableValue(card)] ?? [[{ cards: [], weight: 0 }]];
    const alone = { cards: [card], weight: weigh(card) };
    byValue[tableValue(card)] = [...byCount, []].map((selections, count) =>
      heaviest([...selections, ...(byCount[count - 1] ?? []).map((fewer) => join(fewer, alone))], Infinity),
    );
  }
  return (value, count) => byValue[value]?.[count] ?? [];
}

function choicesFor(groups: readonly Values[], selectionsOf: SelectionsOf): Choices {
  const taken = groups.flat();
  return [...new Set(taken)].map((value) =>
    selectionsOf(value, taken.filter((other) => other === value).length),
  );
}

/** `ranked` is heaviest first, by each one's best selection. */
function heaviestOf(ranked: readonly Choices[], table: readonly Card[], limit: number): Card[][] {
  const captures = ranked.flatMap((choices, better) => combine(choices, limit - better));
  return heaviest(captures, limit).map(({ cards }) => table.filter((card) => cards.includes(card)));
}

/** The heaviest ways to take one selection from each list. */
function combine(choices: Choices, limit: number): readonly Selection[] {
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
