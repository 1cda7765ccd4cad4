import { LRUCache } from "lru-cache";
import type { z } from "zod";

/** A setup and a state for each of a thousand games. */
const mostKept = 2000;

/**
 * What the games that were played lately parse to, as checking a state costs more than playing a move.
 * The database is still read each time, and a value is used only for the very text that it gave.
 */
export class ParsedGames {
  readonly #kept = new LRUCache<string, { readonly text: string; readonly value: unknown }>({
    max: mostKept,
  });

  /** Throws if the text does not fit. A key must always come with the same schema. */
  parse<Value>(key: string, schema: z.ZodType<Value>, text: string): Value {
    const kept = this.#kept.get(key);
    if (kept?.text === text) return kept.value as Value;
    const value = schema.parse(JSON.parse(text));
    this.#kept.set(key, { text, value });
    return value;
  }

  stringify(key: string, value: unknown): string {
    const text = JSON.stringify(value);
    this.#kept.set(key, { text, value });
    return text;
  }
}
