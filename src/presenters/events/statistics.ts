import { eventRules } from "../../games/events/game.ts";
import type { StatisticsOfGame } from "../stats/contract.ts";

/** Events stand beside the games in a list of achievements. */
export const eventStatistics: StatisticsOfGame = {
  name: eventRules.name,
  emoji: "🎪",
  title: (say) => say.events.statsTitle,
  categories: () => [],
  achievements: (say) => say.events.achievements,
};
