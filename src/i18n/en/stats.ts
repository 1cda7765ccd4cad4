import { format } from "./format.ts";

interface Streak {
  readonly current: number;
  readonly best: number;
}

export const stats = {
  command: { name: "stats", description: "Games, streaks and best results" },
  userOption: { name: "user", description: "Whose statistics to show, if not yours" },
  title: (name: string): string => `Statistics for ${name}`,
  thisServerOnly: "Games played on this server",
  summary: ({ games, winRate, current, best }: Streak & { games: number; winRate: number }): string =>
    `${format.count(games, "game", "games")}, ${format.percent(winRate)} won.\nCurrent streak ${format.number(current)}, best ${format.number(best)}.`,
  headlines: { games: "Games", winRate: "Win rate", streak: "Streak", bestStreak: "Best streak" },
  record: (wins: number, games: number): string =>
    `won ${format.number(wins)} of ${format.number(games)} (${format.percent(wins / games)})`,
  assisted: (wins: number): string => `Includes ${format.count(wins, "assisted win", "assisted wins")}`,
  uncounted: (wins: number): string =>
    `Includes ${format.count(wins, "held or struck win", "held or struck wins")}`,
  streak: ({ current, best }: Streak): string =>
    `Streak ${format.number(current)}, best ${format.number(best)}`,
  rating: (rating: number): string => `Rating ${format.number(rating)}`,
  runningScore: (viewer: string, thisYear: string, allTime: string): string =>
    `${viewer} against them: **${thisYear}** this year, ${allTime} in all`,
  score: (score: number): string => format.count(score, "point", "points"),
  plot: {
    title: (category: string): string => `Recent times: ${category}`,
    untitled: "Recent times",
    choose: "Which times to plot",
    oldest: "Older",
    newest: "Latest",
    empty: "No timed wins yet",
  },
  trend: (
    category: string,
    { count, fastest, latest }: { count: number; fastest: number; latest: number },
  ): string =>
    `${category}, ${format.count(count, "win", "wins")}: best ${format.duration(fastest)}, latest ${format.duration(latest)}.`,
  page: {
    link: "Statistics and leaderboards",
    title: "Statistics",
    bests: "Your results",
    time: "Time",
    trend: (best: string, latest: string): string => `Best ${best}, latest ${latest}`,
  },
  bot: "Bots have no statistics. Pick a person.",
};
