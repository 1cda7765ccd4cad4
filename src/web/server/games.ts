import { liveKasino } from "./kasino/index.ts";
import type { LiveGame } from "./live-game.ts";
import { liveMinesweeper } from "./minesweeper/index.ts";

/** The registry: a game that has pages is added here. */
export const liveGames: readonly LiveGame[] = [liveMinesweeper, liveKasino];
