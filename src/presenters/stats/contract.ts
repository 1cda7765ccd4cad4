import type { Sentences } from "../../i18n/index.ts";
import type { AchievementWords } from "../../i18n/wording/achievements.ts";
import type { CategoryView } from "../../i18n/wording/stats.ts";
import type { Actor } from "../../services/actor.ts";

/** A game's part of a player's statistics. */
export interface StatisticsOfGame {
  /** The name that its results are stored under. */
  readonly name: string;
  readonly emoji: string;
  title(say: Sentences): string;
  /** Which of the categories that were played (the latest first) to show, in order. */
  categories(say: Sentences, played: readonly string[]): readonly CategoryView[];

  achievements?(say: Sentences): AchievementWords;
  /** A second measure of timed wins, where more is better. `read` gives null for a game that has gone. */
  readonly speed?: {
    readonly unit: string;
    read(actor: Actor, games: readonly string[]): Promise<(number | null)[]>;
  };
}
