import type { BoardView } from "../../games/minesweeper/faces.ts";
import { presets, type Size } from "../../games/minesweeper/sizes.ts";
import { defaultAppearance } from "../appearance.ts";
import type { PreviewPanel } from "../preferences/preview.ts";
import { themeOf } from "../theme.ts";
import { tilesOf } from "./overlays.ts";
import { paintPane } from "./pane.ts";
import { drawBoard } from "./picture.ts";

// Boards that belong to no game, for the settings' preview and for warming up.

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

function drawSample(size: Size): Buffer {
  const faces = "12345F.".padEnd(size.width * size.height, "#");
  return drawBoard({ ...size, faces, lastCell: 0, leftAs: null }, { window }, defaultAppearance);
}

export const sampleBoards = [presets.medium, presets.small, presets.large].map(
  (size) => () => drawSample(size),
);
