import type { CommonCalls } from "../protocol/common.ts";
import type { KasinoCalls } from "../protocol/kasino.ts";
import type { MinesweeperCalls } from "../protocol/minesweeper.ts";
import type { GamePages } from "./contract.ts";
import { kasino } from "./kasino/index.ts";
import { minesweeper } from "./minesweeper/index.ts";

// The registry. A game's style sheet is listed in styles/page.css.

export const games: readonly GamePages[] = [minesweeper, kasino];

export type Calls = CommonCalls & MinesweeperCalls & KasinoCalls;
