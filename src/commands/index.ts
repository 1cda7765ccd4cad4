import { admin } from "./admin/index.ts";
import { casinoRankings } from "./casino/rankings.ts";
import type { Feature } from "./contract.ts";
import { leaderboardFeature } from "./leaderboard/index.ts";
import { minesweeperRankings } from "./minesweeper/rankings.ts";
import { statsFeature } from "./stats/index.ts";

const rankedGames = [minesweeperRankings, casinoRankings] as const;

export const features: readonly Feature[] = [
  leaderboardFeature(rankedGames),
  statsFeature(rankedGames),
  admin,
];
