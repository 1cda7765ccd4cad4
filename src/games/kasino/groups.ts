/** Table values, highest first. Suits never decide what adds up, so the arithmetic is done without them. */
export type Values = readonly number[];

interface Removal {
  readonly group: Values;
  readonly rest: Values;
}

interface Packing {
  readonly groups: readonly Values[];
  readonly weight: number;
}

/** The weight of taking `count` cards of a value. It must grow with the count. */
type WeighCount = (value: number, count: number) => number;

/** Steps after which `heaviestPackings` settles for what it has. Tables seen in play need far fewer. */
const packingSteps = 1500;

/** Steps after which `completePackings` does the same. */
const completionSteps = 4000;

/** A value occurs at most four times, so its count is a digit in base 5 of the key that names a collection. */
const digitOf = Array.from({ length: 14 }, (_, value) => 5 ** value);

function keyOf(values: Values): number {
  return values.reduce((key, value) => key + (digitOf[value] ?? 0), 0);
}

function weightOf(key: number, weigh: WeighCount): number {
  return digitOf.reduce((sum, digit, value) => sum + weigh(value, Math.floor(key / digit) % 5), 0);
}

/** Every different group that holds the highest value, those with the biggest partners first. */
function* groupsOfHighest(values: Values, target: number): Generator<Removal> {
  for (const places of completions(values, [0], target - (values[0] ?? 0))) {
    yield {
      group: places.map((place) => values[place] ?? 0),
      rest: values.filter((_, place) => !places.includes(place)),
    };
  }
}

function* completions(
  values: Values,
  places: readonly number[],
  missing: number,
): Generator<readonly number[]> {
  if (missing === 0) yield places;
  const first = (places.at(-1) ?? 0) + 1;
  for (let place = first; missing > 0 && place < values.length; place++) {
    const value = values[place] ?? 0;
    const isRepeat = place > first && value === values[place - 1];
    if (value <= missing && !isRepeat) yield* completions(values, [...places, place], missing - value);
  }
}

/**
 * Two values that make a group can always be put together, since their partners in any other split could
 * change places. Setting them aside leaves at most eight different values, which bounds the search.
 */
function setPairsAside(values: Values, target: number): { pairs: Values[]; rest: Values } {
  const pairs: Values[] = [];
  const rest: number[] = [];
  for (const value of values) {
    const partner = rest.indexOf(target - value);
    if (partner === -1) rest.push(value);
    else pairs.push([...rest.splice(partner, 1), value]);
  }
  return { pairs, rest };
}

/** Puts every value in a group that adds up to the target, or gives null if that cannot be done. */
export function splitExactly(values: Values, target: number): Values[] | null {
  const deadEnds = new Set<number>();
  function split(remaining: Values): Values[] | null {
    if (remaining.length === 0) return [];
    if (deadEnds.has(keyOf(remaining))) return null;
    for (const { group, rest } of groupsOfHighest(remaining, target)) {
      const others = split(rest);
      if (others) return [group, ...others];
    }
    deadEnds.add(keyOf(remaining));
    return null;
  }

  if (values.reduce((sum, value) => sum + value, 0) % target !== 0) return null;
  const { pairs, rest } = setPairsAside(values, target);
  const groups = split(rest);
  return groups && [...groups, ...pairs];
}

/** The heaviest different selections that split into groups, heaviest first: `limit` of them, or all. */
export function heaviestPackings(
  values: Values,
  target: number,
  limit: number,
  weigh: WeighCount,
): Packing[] {
  const best: Packing[] = [];
  const ranked = new Set<number>();
  const visited = new Set<number>();
  let steps = 0;

  function rank(groups: readonly Values[], taken: number): void {
    if (ranked.has(taken)) return;
    ranked.add(taken);
    const weight = weightOf(taken, weigh);
    best.splice(best.findLastIndex((other) => other.weight >= weight) + 1, 0, { groups, weight });
    if (best.length > limit) best.pop();
  }

  function isHopeless(taken: number, remaining: Values): boolean {
    const last = best[limit - 1];
    return (
      last !== undefined && (steps > packingSteps || weightOf(taken + keyOf(remaining), weigh) <= last.weight)
    );
  }

  function extend(groups: readonly Values[], taken: number, remaining: Values): void {
    const state = taken * 64 + remaining.length;
    if (remaining.length === 0 || visited.has(state) || isHopeless(taken, remaining)) return;
    visited.add(state);
    for (const { group, rest } of groupsOfHighest(remaining, target)) {
      steps++;
      const more = [...groups, group];
      rank(more, taken + keyOf(group));
      extend(more, taken + keyOf(group), rest);
    }
    const lower = remaining.filter((value) => value !== remaining[0]);
    extend(groups, taken, lower);
  }

  extend([], 0, values);
  return best;
}

/**
 * The different selections that split into groups and leave no group behind. The first path tried always
 * ends in one, so there is an answer however soon the work runs out.
 */
export function completePackings(values: Values, target: number): Values[][] {
  const found = new Map<number, Values[]>();
  const visited = new Set<number>();

  /** Bit n of `leftSums` is set when some of the values passed over add up to n. */
  function extend(groups: Values[], taken: number, remaining: Values, leftSums: number): void {
    const state = taken * 64 + remaining.length;
    if (leftSums & (1 << target) || visited.has(state) || visited.size > completionSteps) return;
    visited.add(state);
    if (remaining.length === 0) {
      if (taken > 0) found.set(taken, groups);
      return;
    }
    for (const { group, rest } of groupsOfHighest(remaining, target)) {
      extend([...groups, group], taken + keyOf(group), rest, leftSums);
    }
    const left = remaining.filter((value) => value === remaining[0]);
    const sums = left.reduce((bits, value) => bits | (bits << value), leftSums);
    extend(groups, taken, remaining.slice(left.length), sums);
  }

  extend([], 0, values, 1);
  return [...found.values()];
}

/** One group among the values, if there is any. */
export function anyGroup(values: Values, target: number): Values | null {
  for (const place of values.keys()) {
    for (const { group } of groupsOfHighest(values.slice(place), target)) return group;
  }
  return null;
}
