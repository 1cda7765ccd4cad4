import type { CommonCalls } from "../protocol/common.ts";
import type { MinesweeperCalls } from "../protocol/minesweeper.ts";
import type { GamePages } from "./contract.ts";
import { minesweeper } from "./minesweeper/index.ts";

// The registry. A game's style sheet is listed in styles/page.css.

export const games: readonly GamePages[] = [minesweeper];

export type Calls = CommonCalls & MinesweeperCalls;
