import type { StatisticsOfGame } from "../../presenters/stats/contract.ts";
import type { Context } from "../contract.ts";

/** A game's part of `/stats`. */
export interface GameStatistics extends StatisticsOfGame {
  /** What else to tell of the plotted wins, whose ids come with the oldest first. */
  aboutWins?(context: Context, games: readonly string[]): Promise<string | null>;
}
