import type { Sentences } from "../i18n/index.ts";
import type { RankedGames } from "../presenters/leaderboards/contract.ts";
import type { ModeratedResult } from "../services/moderation/reading.ts";
import type { HostedGame } from "../services/play/hosted-game.ts";
import type { Context, Feature, Replay, Screen, SlashCommand } from "./contract.ts";
import type { GameEvents } from "./events/contract.ts";
import type { HistoryLinks } from "./history/contract.ts";
import type { GameRankings } from "./leaderboards/contract.ts";
import type { GameSettings } from "./preferences/contract.ts";
import type { GamePuzzles } from "./puzzles/contract.ts";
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
  readonly topics?: readonly HelpTopic[];
}

/** A game's slash command, and what the other commands need to know of the game. */
export interface GameFeature extends Feature {
  readonly hosted: HostedGame;
  /** The address of the module that exports whatever its screens ask of the workers. */
  readonly taskModule?: string;
  readonly rankings: GameRankings & GameStatistics;
  /** For a user's context menu. */
  readonly userCommands?: readonly SlashCommand[];
  readonly puzzles?: GamePuzzles;
  readonly events?: GameEvents;
  readonly history?: HistoryLinks;
  readonly guide: Guide;
  readonly settings?: GameSettings;
  /** For the daily post, if the game has a daily. It answers in private. */
  dailyButton?(say: Sentences): Button;
  /** Shows a moderator how a result came about. One page past the end gives the last. */
  watch?(context: Context, result: ModeratedResult, page: number): Promise<Replay>;
}

export type GameFeatures = readonly [GameFeature, ...GameFeature[]];

export function rankingsOf([first, ...others]: GameFeatures): RankedGames {
  return [first.rankings, ...others.map(({ rankings }) => rankings)];
}
