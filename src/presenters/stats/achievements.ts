import type { Sentences } from "../../i18n/index.ts";
import type { Achievements } from "../../services/achievements/index.ts";
import type { StatisticsOfGame } from "./contract.ts";

export interface AchievementEntry {
  readonly title: string;
  readonly goal: string;
  readonly earnedAt: number | undefined;
}

/** All of a game's achievements, earned or not. */
export function achievementEntries(
  game: StatisticsOfGame,
  { earned }: Achievements,
  say: Sentences,
): AchievementEntry[] {
  return Object.entries(game.achievements?.(say) ?? {}).map(([name, words]) => ({
    ...words,
    earnedAt: earned.find((it) => it.game === game.name && it.name === name)?.earnedAt,
  }));
}
