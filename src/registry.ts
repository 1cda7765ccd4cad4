import type { GameFeature } from "./commands/game-feature.ts";
import { kasinoFeature } from "./commands/kasino/index.ts";
import { minesweeperFeature } from "./commands/minesweeper/index.ts";
import { sampleTables } from "./render/kasino/samples.ts";
import { sampleBoards } from "./render/minesweeper/samples.ts";
import { liveKasino } from "./web/server/kasino/index.ts";
import type { LiveGame } from "./web/server/live-game.ts";
import { liveMinesweeper } from "./web/server/minesweeper/index.ts";

/** One object serves both front ends, and each reads its own part of it. */
type GameDefinition = GameFeature & LiveGame;
export type Games = readonly [GameDefinition, ...GameDefinition[]];

/** Every game that the bot hosts. The browser has its own list of their pages, in web/client/games.ts. */
export const games: Games = [
  { ...minesweeperFeature, ...liveMinesweeper },
  { ...kasinoFeature, ...liveKasino },
];

/** The usual pictures, for warming up. A game with none here is only slower to draw its first. */
export const samplePictures = [...sampleBoards, ...sampleTables];
