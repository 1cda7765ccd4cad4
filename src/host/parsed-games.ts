import { LRUCache } from "lru-cache";

type JsonColumn = "setup" | "state" | "screens";
type Columns = Record<JsonColumn, { readonly text: string; readonly value: unknown } | null>;

export const mostCachedGames = 1000;

/**
 * A cache of parsed games, because validating a state costs more than playing a move.
 * A cached value is used only if the text is the same.
 */
export class ParsedGames {
  readonly #games = new LRUCache<string, Columns>({ max: mostCachedGames });

  /** A game's column must always come with the same `parse`. */
  parse<Value>(gameId: string, column: JsonColumn, text: string, parse: (text: string) => Value): Value {
    const columns = this.#columnsOf(gameId);
    const kept = columns[column];
    if (kept?.text === text) return kept.value as Value;
    const value = parse(text);
    columns[column] = { text, value };
    return value;
  }

  stringify(gameId: string, column: JsonColumn, value: unknown): string {
    const text = JSON.stringify(value);
    this.#columnsOf(gameId)[column] = { text, value };
    return text;
  }

  #columnsOf(gameId: string): Columns {
    const kept = this.#games.get(gameId);
    if (kept) return kept;
    const columns = { setup: null, state: null, screens: null };
    this.#games.set(gameId, columns);
    return columns;
  }
}
