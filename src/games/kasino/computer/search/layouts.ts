import { type Kind, kindCount, withoutOne } from "./kinds.ts";

/** Plays on a fuller table than this are not searched or studied. */
export const largestTable = 12;
const highestValue = 16;
const sweepWeight = 10;
/** Only the first so many captures of a crowded table are compared. */
const capturesListed = 48;
const typicalHand = 3;
const nothing: readonly Kind[] = [];

/** One way to play a card. The counts are of what goes to the pile, the played card included. */
export class Option {
  readonly cards: number;
  readonly points: number = 0;
  readonly spades: number = 0;
  readonly weight: number = 0;
  private next: Layout | undefined;

  constructor(
    readonly from: Layout,
    readonly kind: Kind,
    readonly taken: readonly Kind[],
  ) {
    this.cards = taken.length === 0 ? 0 : taken.length + 1;
    for (let index = 0; index < this.cards; index++) {
      const won = taken[index] ?? kind;
      this.points += won.points;
      this.spades += won.spades;
      this.weight += won.weight;
    }
  }

  get clearsTable(): boolean {
    return this.cards > this.from.kinds.length;
  }

  get after(): Layout {
    this.next ??= this.from.layouts.after(this);
    return this.next;
  }
}

/** The cards on the table, and what follows from them, worked out once and only when asked for. */
export class Layout {
  private readonly optionsByKind: (Option | undefined)[] = new Array(kindCount);
  private gainsByValue: number[] | undefined;
  private knownThreat = -1;
  /** Bit n is set when some of the cards add up to n. */
  private readonly sums: number = 1;
  private readonly total: number = 0;
  readonly weight: number = 0;

  constructor(
    readonly layouts: Layouts,
    readonly kinds: readonly Kind[],
    readonly key: number,
  ) {
    for (const { tableValue, weight } of kinds) {
      this.sums |= this.sums << tableValue;
      this.total += tableValue;
      this.weight += weight;
    }
  }

  /** The card's heaviest capture, or its trail if it has none. */
  naturalOption(kind: Kind): Option {
    let option = this.optionsByKind[kind.id];
    if (!option) {
      option = new Option(
        this,
        kind,
        this.isTakenBy(kind.handValue) ? this.heaviestCapture(kind.handValue) : nothing,
      );
      this.optionsByKind[kind.id] = option;
    }
    return option;
  }

  /** With the trail of a card that could capture. */
  bothOptions(kind: Kind): Option[] {
    const natural = this.naturalOption(kind);
    return natural.cards === 0 ? [natural] : [natural, new Option(this, kind, nothing)];
  }

  /** Roughly the weight that a card would win here, its own included. */
  gainFor({ handValue, weight }: Kind): number {
    return this.isTakenBy(handValue) ? weight + this.gainAt(handValue) : 0;
  }

  /** Roughly the weight that an unknown hand would win here. */
  get threat(): number {
    if (this.knownThreat < 0) this.knownThreat = this.estimateThreat();
    return this.knownThreat;
  }

  private estimateThreat(): number {
    let chances = 0;
    let weighted = 0;
    let noCapture = 1;
    for (const { handValue, chance, weight } of this.layouts.danger) {
      if (!this.isTakenBy(handValue)) continue;
      chances += chance;
      weighted += chance * (weight + this.gainAt(handValue));
      noCapture *= 1 - chance;
    }
    return chances === 0 ? 0 : ((1 - noCapture) * weighted) / chances;
  }

  private isTakenBy(value: number): boolean {
    return (this.sums & (1 << value)) !== 0;
  }

  private gainAt(value: number): number {
    if (this.total === value || this.total === 2 * value) return this.weight + this.layouts.sweepWeight;
    this.gainsByValue ??= heaviestGroups(this.kinds);
    return this.gainsByValue[value] ?? 0;
  }

  private heaviestCapture(value: number): readonly Kind[] {
    const { kinds } = this;
    if (this.total === value || this.total === 2 * value) return kinds;
    const masks: number[] = [];
    addCaptures(masks, kinds, 0, value);
    this.layouts.work += masks.length + kinds.length;
    const heaviest = masks.reduce((best, mask) =>
      weightAt(kinds, mask) > weightAt(kinds, best) ? mask : best,
    );
    return kinds.filter((_, place) => heaviest & (1 << place));
  }
}

/** The chance that a hand holds a value, and the mean weight of the cards that have it. */
interface Danger {
  readonly handValue: number;
  readonly chance: number;
  readonly weight: number;
}

/** Every table met while thinking about one deal, so that lines of play which meet share their work. */
export class Layouts {
  /** Counts effort in a way that is the same on every machine. */
  work = 0;
  readonly danger: readonly Danger[];
  readonly sweepWeight: number;
  private readonly known = new Map<number, Layout>();

  /** `pool` holds the cards that an unknown hand is drawn from. */
  constructor(pool: readonly Kind[], sweepsCount: boolean) {
    this.sweepWeight = sweepsCount ? sweepWeight : 0;
    this.danger = [...new Set(pool.map(({ handValue }) => handValue))].map((handValue) => {
      const alike = pool.filter((kind) => kind.handValue === handValue);
      const chance = 1 - (1 - alike.length / pool.length) ** typicalHand;
      return { handValue, chance, weight: alike.reduce((sum, { weight }) => sum + weight, 0) / alike.length };
    });
  }

  of(kinds: readonly Kind[]): Layout {
    const key = kinds.reduce((sum, kind) => sum + kind.key, 0);
    return this.known.get(key) ?? this.add(kinds, key);
  }

  after({ from, kind, taken }: Option): Layout {
    if (taken.length === 0) {
      const key = from.key + kind.key;
      return this.known.get(key) ?? this.add([...from.kinds, kind], key);
    }
    const key = taken.reduce((rest, gone) => rest - gone.key, from.key);
    return this.known.get(key) ?? this.add(taken.reduce(withoutOne, from.kinds), key);
  }

  private add(kinds: readonly Kind[], key: number): Layout {
    const layout = new Layout(this, kinds, key);
    this.known.set(key, layout);
    this.work += 2 + kinds.length;
    return layout;
  }
}

const onlyEmptyGroup: readonly number[] = Array.from({ length: highestValue + 1 }, (_, sum) =>
  sum === 0 ? 0 : -1000,
);

/** For each sum, the weight of the heaviest cards that add up to it; negative if none do. */
function heaviestGroups(kinds: readonly Kind[]): number[] {
  const heaviest = onlyEmptyGroup.slice();
  for (const { tableValue, weight } of kinds) {
    for (let sum = highestValue; sum >= tableValue; sum--) {
      heaviest[sum] = Math.max(heaviest[sum] ?? 0, (heaviest[sum - tableValue] ?? 0) + weight);
    }
  }
  return heaviest;
}

/**
 * Adds to `masks` the captures, as sets of places on the table, that begin with `group` and still lack
 * `missing`. `bestCaptures` suits any table, but is too slow for a search.
 */
function addCaptures(masks: number[], kinds: readonly Kind[], group: number, missing: number): void {
  for (let place = 32 - Math.clz32(group); place < kinds.length && masks.length < capturesListed; place++) {
    const left = missing - (kinds[place]?.tableValue ?? 0);
    if (left === 0) addGroup(masks, group | (1 << place));
    else if (left > 0) addCaptures(masks, kinds, group | (1 << place), left);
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

function weightAt(kinds: readonly Kind[], mask: number): number {
  return kinds.reduce((sum, { weight }, place) => (mask & (1 << place) ? sum + weight : sum), 0);
}
