import type { CategoryView } from "../../i18n/wording/stats.ts";
import { type Achievements, readAchievements } from "../../services/achievements/index.ts";
import {
  readWins,
  type Statistics,
  type Streak,
  type Tally,
  type TimedWin,
} from "../../services/stats/index.ts";
import type { Reader } from "../reader.ts";
import type { StatisticsOfGame } from "./contract.ts";

const fastestShown = 4;

/** One category's figures. */
export interface CategoryReport {
  readonly game: StatisticsOfGame;
  readonly label: string;
  readonly tally: Tally;
  readonly streaks: readonly (Streak & { readonly label?: string })[];
  readonly fastest: readonly TimedWin[];
  readonly rating: number | undefined;
}

export interface Report extends Statistics {
  readonly games: readonly StatisticsOfGame[];
  /** Only the tallies whose category a game lists have a section. */
  readonly sections: readonly CategoryReport[];
  readonly achievements: Achievements;
}

export async function readReport(
  reader: Reader,
  games: readonly StatisticsOfGame[],
  statistics: Statistics,
): Promise<Report> {
  const { userId, tallies, streaks, ratings } = statistics;
  const sectionOf = async (
    game: StatisticsOfGame,
    view: CategoryView,
    tally: Tally,
  ): Promise<CategoryReport> => ({
    game,
    label: view.label,
    tally,
    streaks: view.streaks
      .map(({ name, label }) => ({ current: 0, best: 0, ...streaks.get(name), label }))
      .filter((streak) => streak.best > 0),
    fastest: view.timed
      ? await readWins(reader, userId, tally, { order: "fastest", count: fastestShown })
      : [],
    rating: view.ladder === undefined ? undefined : ratings.get(view.ladder),
  });

  const sections: CategoryReport[] = [];
  for (const game of games) {
    const played = new Map(tallies.filter((it) => it.game === game.name).map((it) => [it.category, it]));
    for (const view of game.categories(reader.say, [...played.keys()])) {
      const tally = played.get(view.name);
      if (tally) sections.push(await sectionOf(game, view, tally));
    }
  }
  return { ...statistics, games, sections, achievements: await readAchievements(reader, userId) };
}

export function keyOf({ tally }: CategoryReport): string {
  return `${tally.game}/${tally.category}`;
}

export function latestFirst({ tallies }: Report, sections: readonly CategoryReport[]): CategoryReport[] {
  return sections.toSorted((one, other) => tallies.indexOf(one.tally) - tallies.indexOf(other.tally));
}

export function plottable({ sections }: Report): CategoryReport[] {
  return sections.filter((section) => section.fastest.length > 0);
}

/** The section with this key, or else the one last played. */
export function plottedSection(report: Report, key: string | undefined): CategoryReport | undefined {
  return (
    plottable(report).find((section) => keyOf(section) === key) ?? latestFirst(report, plottable(report))[0]
  );
}

interface Totals extends Streak {
  readonly games: number;
  readonly winRate: number;
}

/** The streaks are the longest in any one category. */
export function totalsOf({ tallies, sections }: Report): Totals {
  const sum = (key: "games" | "wins"): number => tallies.reduce((total, tally) => total + tally[key], 0);
  const streaks = sections.flatMap((section) => section.streaks);
  const longest = (key: keyof Streak): number => Math.max(0, ...streaks.map((streak) => streak[key]));
  return {
    games: sum("games"),
    winRate: sum("wins") / sum("games"),
    current: longest("current"),
    best: longest("best"),
  };
}
