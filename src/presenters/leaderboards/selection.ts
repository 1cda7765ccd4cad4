import { present } from "../../games/lists.ts";
import { dot } from "../../i18n/formats.ts";
import type { Sentences } from "../../i18n/index.ts";
import { type Period, periods, type Scope, scopes } from "../../services/leaderboards/index.ts";
import type { Reader } from "../reader.ts";
import type { Picked, RankedGame, RankedGames, Ranking } from "./contract.ts";

/** Which leaderboard is shown. */
export interface Selection {
  readonly game: RankedGame;
  readonly ranking: Ranking;
  readonly scope: Scope;
  readonly period: Period;
  readonly picked: Picked;
}

/** The leaderboard that best fits some words, such as `time medium week`. Where two disagree, the earlier wins. */
export function nearestSelection(
  { guildId }: Reader,
  games: RankedGames,
  words: readonly string[],
  preferred: readonly string[] = [],
): Selection {
  const game =
    firstNamed(games, (it) => it.word, words) ?? bestFit(games, (it) => vocabularyOf(...it.rankings), words);
  const ranking =
    firstNamed(game.rankings, (it) => it.name, words) ?? bestFit(game.rankings, vocabularyOf, words);
  const wanted = [...words, ...preferred];
  const pick = <Value extends string>(values: readonly [Value, ...Value[]]): Value =>
    firstNamed(values, (value) => value, wanted) ?? values[0];
  return {
    game,
    ranking,
    scope: guildId === null ? "global" : pick(scopesOf(ranking)),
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

export function isSameList(one: Selection, other: Selection): boolean {
  return wordsOf(one).join() === wordsOf(other).join();
}

/** Of some lists, the first that is most like `wanted`. Its game counts for most, and then its ranking. */
export function mostAlike(lists: readonly Selection[], wanted: Selection): Selection | undefined {
  const words = wordsOf(wanted);
  const likeness = (list: Selection): number =>
    100 * Number(list.game === wanted.game) +
    10 * Number(list.ranking === wanted.ranking) +
    wordsOf(list).filter((word) => words.includes(word)).length;
  return lists.toSorted((one, other) => likeness(other) - likeness(one))[0];
}

export function titleOf(say: Sentences, { game, ranking }: Selection): string {
  return game.title(say) + dot + ranking.title(say);
}

export function facetLabels(say: Sentences, { ranking, picked }: Selection): string[] {
  return ranking.facets.map((facet) => facet.label(say, picked(facet)));
}

/** Where and when. */
export function placeLabels(say: Sentences, { ranking, scope, period }: Selection): string[] {
  return present([say.leaderboard.scopes[scope], ranking.periodic && periodLabel(say, ranking, period)]);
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

/** The first candidate that matches the most words. */
function bestFit<Item>(
  items: readonly [Item, ...Item[]],
  vocabulary: (item: Item) => readonly string[],
  words: readonly string[],
): Item {
  const fit = (item: Item): number => words.filter((word) => vocabulary(item).includes(word)).length;
  return items.reduce((best, item) => (fit(item) > fit(best) ? item : best));
}
