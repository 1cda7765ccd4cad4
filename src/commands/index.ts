import { admin } from "./admin/index.ts";
import type { Feature } from "./contract.ts";
import { eventFeatures } from "./events/index.ts";
import type { GameFeatures } from "./game-feature.ts";
import { helpFeature } from "./help/index.ts";
import { historyFeature } from "./history/index.ts";
import { leaderboardFeature } from "./leaderboards/index.ts";
import { moderationControls } from "./moderation/index.ts";
import { explainPostRefusal, postHandlers } from "./posts/admin.ts";
import { settingsFeature } from "./preferences/index.ts";
import { puzzleFeature } from "./puzzles/index.ts";
import { playFeature } from "./sign-in/index.ts";
import { statsFeature } from "./stats/index.ts";

export function featuresFor(all: GameFeatures): Feature[] {
  return [
    ...all,
    ...all.flatMap(({ userCommands = [], explain }) =>
      userCommands.map((command) => ({ command, controls: [], explain })),
    ),
    puzzleFeature(all.flatMap(({ rankings, puzzles }) => (puzzles ? [{ rankings, puzzles }] : []))),
    playFeature(all),
    ...eventFeatures(all),
    leaderboardFeature(all),
    statsFeature(all.map(({ rankings }) => rankings)),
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
