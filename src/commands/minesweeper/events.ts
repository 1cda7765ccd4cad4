import { presets } from "../../games/minesweeper/sizes.ts";
import { sizeTitle } from "../../i18n/wording/minesweeper/board.ts";
import { boardOf } from "../../services/minesweeper/chat/screen-state.ts";
import type { MinesweeperSnapshot } from "../../services/minesweeper/hosted.ts";
import type { GameEvents } from "../events/contract.ts";
import { drawBoard } from "./show.ts";

export const minesweeperEvents: GameEvents = {
  option: "size",
  variantLabel: (say, size) => sizeTitle(presets[size as keyof typeof presets], say),
  draw: (context, { snapshot }) => drawBoard(context, boardOf(snapshot as MinesweeperSnapshot)),
};
