import type { Sentences } from "../../i18n/index.ts";
import { type Period, periods, type Scope, scopes } from "../../services/rankings.ts";
import type { Context } from "../contract.ts";
import type { GameRankings, Picked, RankedGames, Ranking } from "./contract.ts";

/** Which leaderboard is shown. */
export interface Selection {
  readonly game: GameRankings;
  readonly ranking: Ranking;
  readonly scope: Scope;
  readonly period: Period;
  readonly picked: Picked;
}

/**
 * Finds the leaderboard that best fits some words, such as `time medium week`. Where two words
 * disagree the earlier wins, so a control changes one thing by putting a word in front.
 */
export async function resolveSelection(
  context: Context,
  games: RankedGames,
  words: readonly string[],
): Promise<Selection> {
  const game =
    firstNamed(games, (it) => it.word, words) ?? bestFit(games, (it) => vocabularyOf(...it.rankings), words);
  const ranking =
    firstNamed(game.rankings, (it) => it.name, words) ?? bestFit(game.rankings, vocabularyOf, words);
  const wanted = [...words, ...((await game.preferred?.(context)) ?? [])];
  const pick = <Value extends string>(values: readonly [Value, ...Value[]]): Value =>
    firstNamed(values, (value) => value, wanted) ?? values[0];
  return {
    game,
    ranking,
    scope: context.guildId === null ? "global" : pick(scopesOf(ranking)),
    period: ranking.periodic ? pick(ranking.periods ?? periods) : "all",
    picked: (facet) => pick(facet.values),
  };
}

export function scopesOf({ serversOnly }: Ranking): readonly [Scope, ...Scope[]] {
  return serversOnly ? ["server"] : scopes;
}

export function periodLabel(say: Sentences, ranking: Ranking, period: Period): string {
  return ranking.periodLabel?.(say, period) ?? say.leaderboard.periods[period];
}

export function wordsOf({ game, ranking, scope, period, picked }: Selection): string[] {
  return [game.word, ranking.name, scope, period, ...ranking.facets.map(picked)];
}

function firstNamed<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
  words: readonly string[],
): Item | undefined {
  return words.flatMap((word) => items.filter((item) => nameOf(item) === word))[0];
}

function vocabularyOf(...rankings: readonly Ranking[]): string[] {
  return rankings.flatMap(({ name, facets }) => [name, ...facets.flatMap((facet) => facet.values)]);
}

/** The first of those that know the most of the words. */
function bestFit<Item>(
  items: readonly [Item, ...Item[]],
  vocabulary: (item: Item) => readonly string[],
  words: readonly string[],
): Item {
  const fit = (item: Item): number => words.filter((word) => vocabulary(item).includes(word)).length;
  return items.reduce((best, item) => (fit(item) > fit(best) ? item : best));
}
