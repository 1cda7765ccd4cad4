import type { Layout } from "./state.ts";

// A board that is played again gets its mines from its seed, as a game's setup is no secret.

/** Every seed of a game that repeats `source` begins so. */
export function seedPrefixOf(source: string): string {
  return `${source}/`;
}

export function seedWith(source: string, layout: Layout): string {
  return seedPrefixOf(source) + JSON.stringify(layout);
}

/** Still to be checked. */
export function layoutInSeed(seed: string): unknown {
  return JSON.parse(seed.slice(seed.indexOf("/") + 1));
}
