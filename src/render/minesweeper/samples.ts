import { type BoardView, Face } from "../../games/minesweeper/faces.ts";
import { cellCount } from "../../games/minesweeper/grid.ts";
import { presets } from "../../games/minesweeper/sizes.ts";
import { defaultLook } from "../look.ts";
import type { PreviewPanel } from "../preview.ts";
import { themeOf } from "../theme.ts";
import { tilesOf } from "./marks.ts";
import { paintPane } from "./pane.ts";
import { drawBoard } from "./picture.ts";

// Boards that belong to no game: for the settings' preview, and for warming up.

const board: BoardView = {
  width: 7,
  height: 8,
  mines: 12,
  faces: ["..1F###", "..13###", "11.2F##", "F1.24##", "22.1F?#", "F2123##", "###F###", "#######"].join(""),
  lastCell: 25,
  leftAs: null,
};
const window = { column: 2, row: 1, width: 5, height: 5 };

export const boardPreview: PreviewPanel = {
  width: 428,
  paint(canvas, left, look) {
    const pane = { x: left + 40, y: 44, grid: board, cellSize: 52, labelSize: 24 };
    paintPane(canvas, pane, { grid: board, tiles: tilesOf(board, {}), window, theme: themeOf(look) });
  },
};

export function warmUpBoards(): void {
  const everyFace = `${Object.values(Face).join("")}12345678`;
  for (const size of Object.values(presets)) {
    const faces = "".padEnd(cellCount(size), everyFace);
    drawBoard(
      { ...size, faces, lastCell: 0, leftAs: null },
      { window: { ...window, column: 0, row: 0 } },
      defaultLook,
    );
  }
}
