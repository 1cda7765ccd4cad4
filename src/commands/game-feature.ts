import type { Sentences } from "../i18n/index.ts";
import type { HostedGame } from "../services/hosted-game.ts";
import type { ModeratedResult } from "../services/moderation/reading.ts";
import type { Mention } from "../services/turn-mentions.ts";
import type { Context, Feature, Screen } from "./contract.ts";
import type { HistoryLinks } from "./history/contract.ts";
import type { GameRankings } from "./leaderboard/contract.ts";
import type { GamePuzzles } from "./puzzle/contract.ts";
import type { GameSettings } from "./settings/contract.ts";
import type { GameStatistics } from "./stats/contract.ts";
import type { Button } from "./ui/components.ts";

export interface HelpTopic {
  /** The value of its option in the list of topics. */
  readonly name: string;
  title(say: Sentences): string;
  page(context: Context): Screen;
}

/** A game's part of `/help`. */
export interface Guide {
  summary(say: Sentences): string;
  /** Gets a new player into a game in one press. */
  playButton(context: Context): Button;
  readonly topics: readonly HelpTopic[];
}

export interface Watched {
  readonly screen: Screen;
  readonly pageCount: number;
}

/** A game's slash command, and what the other commands need to know of the game. */
export interface GameFeature extends Feature {
  readonly hosted: HostedGame;
  /** The address of the module that exports whatever its screens ask of the workers. */
  readonly taskModule?: string;
  readonly rankings: GameRankings & GameStatistics;
  readonly puzzles?: GamePuzzles;
  readonly history?: HistoryLinks;
  readonly guide: Guide;
  readonly settings?: GameSettings;
  /** It has pages on the live board. */
  readonly isLive?: boolean;
  /** The public message that tells a player that it is their turn. */
  mentionScreen?(mention: Mention): Screen;
  /** For the daily post, if the game has a daily. It answers in private. */
  dailyButton?(say: Sentences): Button;
  /** Shows a moderator how a result came about. One page past the end gives the last. */
  watch?(context: Context, result: ModeratedResult, page: number): Promise<Watched>;
  /** Rasterises the sprites that its pictures need, and runs their code, so that the first clicks do not wait. */
  warmUp?(): void;
}

export type GameFeatures = readonly [GameFeature, ...GameFeature[]];
