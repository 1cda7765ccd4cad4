/** The last chunk may be shorter. */
export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  const all: Item[][] = [];
  for (let start = 0; start < items.length; start += size) all.push(items.slice(start, start + size));
  return all;
}

export type Maybe<Part> = Part | null | undefined | false | "";

export function present<Part>(parts: readonly Maybe<Part>[]): Part[] {
  return parts.filter((part): part is Part => Boolean(part));
}

export function keysOf<Key extends string>(record: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(record) as Key[];
}
