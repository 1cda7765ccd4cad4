import type { Layout } from "./state.ts";

// A repeated board carries its mines in its seed, because players can see a game's setup but never its seed.

/** The start of the seed of every game that repeats `source`. */
export function seedPrefixOf(source: string): string {
  return `${source}/`;
}

export function seedWith(source: string, layout: Layout): string {
  return seedPrefixOf(source) + JSON.stringify(layout);
}

/** The caller validates the result. */
export function layoutInSeed(seed: string): unknown {
  return JSON.parse(seed.slice(seed.indexOf("/") + 1));
}
