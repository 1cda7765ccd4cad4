import { type Area, cellAt, columnName, type Grid, type Point } from "../../games/minesweeper/grid.ts";
import type { Canvas } from "../paint/canvas.ts";
import { type Box, inset } from "../paint/geometry.ts";
import { paintText } from "../paint/lettering.ts";
import { paintOutline } from "../paint/shapes.ts";
import type { Theme } from "../theme.ts";
import { boxOf, type Pane } from "./layout.ts";
import { markedWindow } from "./overlays.ts";
import { paintTile, type Tile } from "./tiles.ts";

interface BoardScene {
  readonly grid: Grid;
  readonly tiles: readonly Tile[];
  readonly window?: Area | undefined;
  readonly theme: Theme;
}

const topLeft: Point = { column: 0, row: 0 };

/** Paints as much of the board as the pane holds, starting from `corner`. */
export function paintPane(canvas: Canvas, pane: Pane, scene: BoardScene, corner: Point = topLeft): void {
  const { grid, theme } = scene;
  const window = markedWindow(grid, scene.window);
  const outlined = window && {
    ...window,
    column: window.column - corner.column,
    row: window.row - corner.row,
  };
  paintTiles(canvas, pane, scene, corner);
  paintCoordinates(canvas, pane, corner, outlined, theme);
  if (outlined !== null) paintWindow(canvas, boxOf(pane, outlined), pane.cellSize, theme);
}

function paintTiles(canvas: Canvas, pane: Pane, { grid, tiles, theme }: BoardScene, corner: Point): void {
  const painted = new Map<Tile, Box>();
  const size = pane.cellSize;
  for (let row = 0; row < pane.grid.height; row++) {
    const first = cellAt(grid, { column: corner.column, row: corner.row + row });
    for (let column = 0; column < pane.grid.width; column++) {
      const tile = tiles[first + column];
      if (tile === undefined) continue;
      const twin = painted.get(tile);
      if (twin === undefined) {
        const box = boxOf(pane, { column, row, width: 1, height: 1 });
        paintTile(canvas, tile, box, theme);
        painted.set(tile, box);
      } else {
        canvas.copy(twin, pane.x + column * size, pane.y + row * size);
      }
    }
  }
}

/** The window's columns and rows stand out, since they name the buttons. */
function paintCoordinates(
  canvas: Canvas,
  pane: Pane,
  corner: Point,
  window: Area | null,
  theme: Theme,
): void {
  const { cellSize, labelSize: size } = pane;
  const colourAt = (place: number, first = 0, count = 0): number =>
    place >= first && place < first + count ? theme.page.accent : theme.page.muted;
  for (let column = 0; column < pane.grid.width; column++) {
    const at = { x: pane.x + (column + 0.5) * cellSize, y: pane.y - 17 };
    const colour = colourAt(column, window?.column, window?.width);
    paintText(canvas, columnName(corner.column + column), at, { size, colour, mostWidth: cellSize - 3 });
  }
  for (let row = 0; row < pane.grid.height; row++) {
    const at = { x: pane.x - 20, y: pane.y + (row + 0.5) * cellSize };
    const colour = colourAt(row, window?.row, window?.height);
    paintText(canvas, `${corner.row + row + 1}`, at, { size, colour });
  }
}

/** The line has an edge in the page's colour, so that it shows against tiles of any colour. */
function paintWindow(canvas: Canvas, box: Box, cellSize: number, { page }: Theme): void {
  const thickness = cellSize < 40 ? 4 : 5;
  const line = inset(box, 1 - thickness);
  paintOutline(canvas, inset(line, -1), { radius: 9, thickness: thickness + 2 }, page.ground);
  paintOutline(canvas, line, { radius: 8, thickness }, page.accent);
}
