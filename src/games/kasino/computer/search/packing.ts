import { type CardClass, topClass } from "./kinds.ts";

// Captures for the plays that a search imagines. `legalCaptures` is exact, but a hundred times too slow.

/** A set of cards, packed as `CardClass` describes. */
export interface CardSet {
  readonly low: number;
  readonly high: number;
}

/** On a crowded table, only so many of the lowest cards are tried, and so many captures compared. */
const cardsTried = 20;
const capturesListed = 32;

/** The different captures, heaviest first. In laisto, the complete ones, lightest first. */
export function capturesFrom(table: CardSet, value: number, isLaisto: boolean): CardSet[] {
  const cards = lowestCards(table, value);
  const masks: number[] = [];
  addCaptures(masks, cards, 0, value);
  const captures: (CardSet & { readonly worth: number })[] = [];
  for (const mask of masks) {
    if (isLaisto && masks.some((other) => (other & mask) === 0)) continue;
    let low = 0;
    let high = 0;
    let weight = 0;
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      const kind = cards[31 - Math.clz32(rest & -rest)] as CardClass;
      low += kind.low;
      high += kind.high;
      weight += kind.weight;
    }
    const worth = isLaisto ? -weight : weight;
    if (captures.some((other) => other.low === low && other.high === high)) continue;
    captures.splice(captures.findLastIndex((other) => other.worth >= worth) + 1, 0, { low, high, worth });
  }
  return captures;
}

const cacheBits = 15;
/** Four numbers to an entry: the table and the question, and then the answer. */
const cache = new Int32Array(4 << cacheBits);

/** The first of `capturesFrom`, or no cards. Lines of play keep meeting the same tables, so it is cached. */
export function bestCaptureFrom(table: CardSet, value: number, isLaisto: boolean): CardSet {
  // Higher cards cannot be taken, and leaving them out makes more tables alike.
  const low = value < 7 ? table.low & ((1 << (3 * value)) - 1) : table.low;
  const high = value < 10 ? table.high & ((1 << (3 * Math.max(0, value - 7))) - 1) : table.high;
  const question = high | (value << 20) | (isLaisto ? 1 << 25 : 0);
  const at = 4 * ((Math.imul(low, 0x9e3779b1) ^ Math.imul(question, 0x85ebca6b)) >>> (32 - cacheBits));
  if (cache[at] !== low || cache[at + 1] !== question) {
    const best = capturesFrom({ low, high }, value, isLaisto)[0];
    cache[at] = low;
    cache[at + 1] = question;
    cache[at + 2] = best?.low ?? 0;
    cache[at + 3] = best?.high ?? 0;
  }
  return { low: cache[at + 2] ?? 0, high: cache[at + 3] ?? 0 };
}

function lowestCards({ low, high }: CardSet, value: number): CardClass[] {
  const cards: CardClass[] = [];
  while (low + high > 0) {
    const kind = topClass(low, high);
    if (kind.tableValue <= value) cards.push(kind);
    low -= kind.low;
    high -= kind.high;
  }
  return cards.length > cardsTried ? cards.slice(-cardsTried) : cards;
}

/** Adds to `masks` the captures, as sets of places in `cards`, that begin with `group` and still lack `missing`. */
function addCaptures(masks: number[], cards: readonly CardClass[], group: number, missing: number): void {
  for (let place = 32 - Math.clz32(group); place < cards.length && masks.length < capturesListed; place++) {
    const left = missing - (cards[place]?.tableValue ?? 0);
    if (left === 0) addGroup(masks, group | (1 << place));
    else if (left > 0) addCaptures(masks, cards, group | (1 << place), left);
  }
}

/** Adds a group alone, and joined to each earlier capture that leaves its cards free. */
function addGroup(masks: number[], group: number): void {
  for (let index = masks.length - 1; index >= 0; index--) {
    const other = masks[index] ?? 0;
    if ((other & group) === 0 && !masks.includes(other | group)) masks.push(other | group);
  }
  masks.push(group);
}
