import { dayOf } from "../../games/days.ts";
import { readRatings } from "../../storage/ratings.ts";
import {
  fastestWins,
  readTallies,
  runsAmong,
  type Subject,
  type Tally,
  type TimedWin,
} from "../../storage/statistics.ts";
import { readStreaks, type Streak } from "../../storage/streaks.ts";
import type { Context } from "../contract.ts";
import type { CategoryView, GameStatistics } from "./contract.ts";

const fastestShown = 4;

/** One category's figures. */
export interface Section {
  readonly game: GameStatistics;
  readonly label: string;
  readonly tally: Tally;
  readonly streaks: readonly (Streak & { readonly label?: string })[];
  readonly fastest: readonly TimedWin[];
  readonly rating: number | undefined;
}

export interface Report {
  /** The latest first. They include the categories that have no section. */
  readonly tallies: readonly Tally[];
  readonly sections: readonly Section[];
}

export async function readReport(
  { db, say, now }: Context,
  games: readonly GameStatistics[],
  subject: Subject,
): Promise<Report> {
  const tallies = await readTallies(db, subject);
  const streaks = await readStreaks(db, subject.userId, dayOf(now()));
  const ratings = await readRatings(db, subject.userId);
  const streaksOf = async (view: CategoryView, tally: Tally): Promise<Section["streaks"]> =>
    subject.guildId !== null && view.streaks.length > 0
      ? [await runsAmong(db, subject, tally)]
      : view.streaks.map(({ name, label }) => ({ current: 0, best: 0, ...streaks.get(name), label }));
  const sectionOf = async (game: GameStatistics, view: CategoryView, tally: Tally): Promise<Section> => ({
    game,
    label: view.label,
    tally,
    streaks: (await streaksOf(view, tally)).filter((streak) => streak.best > 0),
    fastest: view.timed ? await fastestWins(db, subject, tally, fastestShown) : [],
    rating: view.ladder === undefined ? undefined : ratings.get(view.ladder),
  });

  const sections: Section[] = [];
  for (const game of games) {
    const played = new Map(tallies.filter((it) => it.game === game.name).map((it) => [it.category, it]));
    for (const view of game.categories(say, [...played.keys()])) {
      const tally = played.get(view.name);
      if (tally) sections.push(await sectionOf(game, view, tally));
    }
  }
  return { tallies, sections };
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
