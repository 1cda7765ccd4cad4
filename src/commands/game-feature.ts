import type { Game } from "../games/contract.ts";
import type { Match } from "../host/match.ts";
import type { Sentences } from "../i18n/index.ts";
import type { Context, Feature, Screen } from "./contract.ts";
import type { GameRankings } from "./leaderboard/contract.ts";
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

/** A game's slash command, and what the host and the other commands need to know of the game. */
export interface GameFeature extends Feature {
  readonly rules: Game;
  /** The address of the module that exports the game's thinking, and whatever its screens ask of the workers. */
  readonly taskModule: string;
  readonly rankings: GameRankings & GameStatistics;
  readonly guide: Guide;
  /** The move, if any, that takes a player out of a game in progress when they delete their data. */
  leavingMove(match: Match): unknown;
}
