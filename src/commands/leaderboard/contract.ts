import type { Sentences } from "../../i18n/index.ts";
import type { Page, Period, RankedEntry } from "../../services/rankings.ts";
import type { Context } from "../contract.ts";
import type { Wording } from "../ui/definitions.ts";

/**
 * Something that a ranking is kept apart by, such as a size. It is also an option of the command.
 * A value is a word that none of its game's other facets or rankings has, and no scope or period, since a
 * `custom_id` only lists them. Facets of different games that have the same name share one option.
 */
export interface Facet<Value extends string = string> {
  readonly option: Wording;
  /** The first is the default. */
  readonly values: readonly [Value, ...Value[]];
  label(say: Sentences, value: Value): string;
}

/** Gives the value that is picked for a facet. */
export type Picked = <Value extends string>(facet: Facet<Value>) => Value;

export interface ShownEntry extends RankedEntry {
  /** Stands in place of the rank. */
  readonly mark?: string;
}

export interface ShownPage extends Page {
  readonly entries: readonly ShownEntry[];
}

/** One board, and how to word it. */
export interface Leaderboard {
  readonly name: string;
  /** One line on what gets a player onto it. */
  readonly rule: string;
  /** Asks for the first game, when it is empty. */
  readonly invitation: string;
  /** What stands after a marked entry. */
  readonly marks?: { readonly symbol: string; readonly meaning: string };
  format(value: number): string;
  /** For a board that is not stored, but worked out from others. */
  read?(page: number): Promise<ShownPage>;
}

export interface Ranking {
  /** The value of the command's `ranking` option. */
  readonly name: string;
  title(say: Sentences): string;
  readonly facets: readonly Facet[];
  /** Whether it is also kept by month and by week. */
  readonly periodic: boolean;
  /** If not all of them. The first is the default. */
  readonly periods?: readonly [Period, ...Period[]];
  periodLabel?(say: Sentences, period: Period): string;
  /** It has no global board. */
  readonly serversOnly?: boolean;
  board(context: Context, picked: Picked, period: Period): Leaderboard;
}

/** A game's part of `/leaderboard`. */
export interface GameRankings {
  /** The value of the command's `game` option. */
  readonly word: string;
  readonly emoji: string;
  title(say: Sentences): string;
  /** The first is the default. */
  readonly rankings: readonly [Ranking, ...Ranking[]];
  /** Facet values that suit this caller better than the defaults, best first. */
  preferred?(context: Context): Promise<readonly string[]>;
}

export type RankedGames = readonly [GameRankings, ...GameRankings[]];
