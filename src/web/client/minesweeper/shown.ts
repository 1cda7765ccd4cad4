import type { MinesweeperTypes } from "../../../games/minesweeper/game.ts";
import type { ShownBoardFacts } from "../../protocol/minesweeper.ts";
import type { ShownSession } from "../../protocol/shown.ts";

export type BoardSession = ShownSession<MinesweeperTypes, ShownBoardFacts>;

export function isOwn({ mode }: BoardSession): boolean {
  return mode !== "coop" && mode !== "race";
}
