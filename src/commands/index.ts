import { admin } from "./admin/index.ts";
import { explainPostRefusal, postHandlers } from "./admin/post.ts";
import type { Feature } from "./contract.ts";
import type { GameFeatures } from "./game-feature.ts";
import { helpFeature } from "./help/index.ts";
import { historyFeature } from "./history/index.ts";
import { kasinoFeature } from "./kasino/index.ts";
import { leaderboardFeature } from "./leaderboard/index.ts";
import { minesweeperFeature } from "./minesweeper/index.ts";
import { moderationControls } from "./moderation/index.ts";
import { playFeature } from "./play/index.ts";
import { puzzleFeature } from "./puzzle/index.ts";
import { settingsFeature } from "./settings/index.ts";
import { statsFeature } from "./stats/index.ts";

/** The registry: a new game is added here. */
export const games: GameFeatures = [minesweeperFeature, kasinoFeature];

export function featuresFor(all: GameFeatures): Feature[] {
  const [first, ...others] = all;
  const rankings = [first.rankings, ...others.map((game) => game.rankings)] as const;
  return [
    ...all,
    puzzleFeature(all.flatMap(({ rankings, puzzles }) => (puzzles ? [{ rankings, puzzles }] : []))),
    playFeature(all),
    leaderboardFeature(rankings),
    statsFeature(rankings),
    historyFeature(all),
    settingsFeature(all),
    helpFeature(all),
    {
      ...admin,
      controls: [...admin.controls, ...postHandlers(all), ...moderationControls(all)],
      explain: explainPostRefusal,
    },
  ];
}
