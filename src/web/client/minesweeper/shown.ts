import type { MinesweeperTypes } from "../../../games/minesweeper/game.ts";
import { modeOf } from "../../../games/minesweeper/modes.ts";
import type { ShownBoardFacts } from "../../protocol/minesweeper.ts";
import type { ShownSnapshot } from "../../protocol/shown.ts";

export type PageBoard = ShownSnapshot<MinesweeperTypes, ShownBoardFacts>;

export function isOwn(game: PageBoard): boolean {
  return modeOf(game).seating === "own";
}
