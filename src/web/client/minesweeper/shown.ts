import type { MinesweeperTypes } from "../../../games/minesweeper/game.ts";
import type { ShownBoardFacts } from "../../protocol/minesweeper.ts";
import type { ShownSnapshot } from "../../protocol/shown.ts";

export type PageBoard = ShownSnapshot<MinesweeperTypes, ShownBoardFacts>;
