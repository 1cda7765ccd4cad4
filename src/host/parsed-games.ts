import { LRUCache } from "lru-cache";

type JsonColumn = "setup" | "state" | "screens";
type Columns = Record<JsonColumn, { readonly text: string; readonly value: unknown } | null>;

const mostGames = 1000;

/**
 * A cache of parsed games, because validating a state costs more than playing a move.
 * The database is still read each time, and a cached value is used only if the stored text is the same.
 */
export class ParsedGames {
  readonly #games = new LRUCache<string, Columns>({ max: mostGames });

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
