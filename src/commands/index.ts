import { admin } from "./admin/index.ts";
import { casinoFeature } from "./casino/index.ts";
import type { Feature } from "./contract.ts";
import type { GameFeature } from "./game-feature.ts";
import { helpFeature } from "./help/index.ts";
import { leaderboardFeature } from "./leaderboard/index.ts";
import { minesweeperFeature } from "./minesweeper/index.ts";
import { settingsFeature } from "./settings/index.ts";
import { statsFeature } from "./stats/index.ts";

/** The registry: a new game is added here, and nowhere else. */
export const games: readonly [GameFeature, ...GameFeature[]] = [minesweeperFeature, casinoFeature];

const [first, ...others] = games;
const rankings = [first.rankings, ...others.map((game) => game.rankings)] as const;

export const features: readonly Feature[] = [
  ...games,
  leaderboardFeature(rankings),
  statsFeature(rankings),
  settingsFeature(games),
  helpFeature(games),
  admin,
];
