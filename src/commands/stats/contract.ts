import type { Sentences } from "../../i18n/index.ts";
import type { AchievementWords } from "../achievements.ts";
import type { Context } from "../contract.ts";

/** How `/stats` shows the results of one category. */
export interface CategoryView {
  readonly name: string;
  readonly label: string;
  /** Whether its fastest wins are listed, and its times can be plotted. */
  readonly timed: boolean;
  /** By stored name. The label tells a category's streaks apart, where it has several. */
  readonly streaks: readonly { readonly name: string; readonly label?: string }[];
  readonly ladder?: string;
  /** Its games are between people, so a viewer is shown their running score against this player. */
  readonly headToHead?: boolean;
}

/** A game's part of `/stats`. */
export interface GameStatistics {
  /** The name that its results are stored under. */
  readonly name: string;
  readonly emoji: string;
  title(say: Sentences): string;
  /** Which of the categories that were played (the latest first) to show, in order. */
  categories(say: Sentences, played: readonly string[]): readonly CategoryView[];
  achievements?(say: Sentences): AchievementWords;
  /** What else to tell of the plotted wins, whose ids come with the oldest first. */
  aboutWins?(context: Context, games: readonly string[]): Promise<string | null>;
}
