import type { Sentences } from "../../i18n/index.ts";
import type { Period, RankedEntry, StandingsPage } from "../../services/leaderboards/index.ts";
import type { Reader } from "../reader.ts";

/**
 * A dimension that splits a ranking into separate boards, such as a size. It is also an option of the command.
 * A value is a word that none of its game's other facets or rankings has, and no scope or period, since a
 * `custom_id` only lists them. Facets of different games that have the same name share one option.
 */
export interface Facet<Value extends string = string> {
  option(say: Sentences): { readonly name: string; readonly description: string };
  /** The first is the default. */
  readonly values: readonly [Value, ...Value[]];
  label(say: Sentences, value: Value): string;
}

/** Gives the value that is picked for a facet. */
export type Picked = <Value extends string>(facet: Facet<Value>) => Value;

export interface LeaderboardRow extends RankedEntry {
  /** Stands in place of the rank. */
  readonly mark?: string;
}

export interface ShownPage extends StandingsPage {
  readonly entries: readonly LeaderboardRow[];
}

/** One board, and how to word it. */
export interface Leaderboard {
  readonly name: string;
  /** One line on what gets a player onto it. */
  readonly rule: string;
  /** Asks for the first game, when it is empty. */
  readonly invitation: string;
  /** It is of a day that has passed. A list of last week need not say so. */
  readonly isPast?: boolean;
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
  /** Its rows come from no game, so they have no replay. */
  readonly hasNoGames?: boolean;
  /** For a ranking whose boards have `read`: the periods that have a row on this server. */
  periodsWithRows?(reader: Reader): Promise<readonly Period[]>;
  board(reader: Reader, picked: Picked, period: Period): Leaderboard;
}

/** A part of the overview: the leaders of one ranking, of all time or in its own first period. */
export interface Highlight {
  readonly ranking: Ranking;
  /** A facet value that its lists must have, such as `today`. */
  readonly only?: string;
  /** Each value of this facet gets a line. Lists that differ in other facets compete for that line. */
  readonly lineFor?: Facet;
  /** It shows the first three, and not only the leader. */
  readonly isTopThree?: boolean;
}

/** A game's leaderboards. */
export interface RankedGame {
  /** The name that its results are stored under. */
  readonly name: string;
  /** The value of the command's `game` option. */
  readonly word: string;
  readonly emoji: string;
  title(say: Sentences): string;
  /** The first is the default. */
  readonly rankings: readonly [Ranking, ...Ranking[]];
  /** Its parts of the overview. If none of them has a row, its first list that has one is shown. */
  readonly overview?: readonly Highlight[];
  /** Facet values that suit this caller better than the defaults, best first. */
  preferred?(reader: Reader): Promise<readonly string[]>;
}

export type RankedGames = readonly [RankedGame, ...RankedGame[]];
