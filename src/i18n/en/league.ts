import { format } from "./format.ts";

export const league = {
  title: "League",
  champions: "Champions",
  points: (points: number): string => format.count(points, "point", "points"),
  rule: (solving: number, bonuses: readonly number[]): string =>
    `A solved daily gives ${solving} points, and the server's three fastest get ${format.list(bonuses.map(String))} more. A tie goes to more dailies solved, then to less time in all. The table closes when Sunday ends.`,
  championsRule: "Whoever leads the league when a week ends is its champion. The date is that week's Monday.",
  invitation: "Solve `/minesweeper daily` to score.",
  serversOnly:
    "Each server has a league of its own, so ask on one. A daily that you solve here counts there too.",
};
