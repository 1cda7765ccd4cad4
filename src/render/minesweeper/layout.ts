import type { Area, Grid, Point } from "../../games/minesweeper/grid.ts";
import { clamp } from "../../games/numbers.ts";
import type { Box, Dimensions, PixelPoint } from "../paint/geometry.ts";

/** A grid of cells in the picture, with its coordinates above and to the left of `x` and `y`. */
export interface Pane extends PixelPoint {
  readonly grid: Grid;
  readonly cellSize: number;
  readonly labelSize: number;
}

interface BoardLayout extends Dimensions {
  readonly board: Pane;
  readonly magnifier: Pane | null;
}

const margin = 12;
const gutter = { left: 40, top: 36 };
/** The window, and a cell on either side. */
const magnifiedSpan = 7;
/** Discord crops a wider picture. */
const widestShape = 11 / 7;
/** A phone shows a picture at its own full width, so a taller shape would not fit above the buttons. */
const narrowestShape = 7 / 5;
/** How much wider a magnifier may make the picture, and so how much smaller the board on a phone. */
const mostWidening = 1.18;
const leastSide = 320;

/** Depends on the grid alone, so that a picture keeps its size through a game. */
export function boardLayout(grid: Grid): BoardLayout {
  const plain = plainLayout(grid);
  if (!hasSmallCells(grid)) return plain;
  const board = wholeBoard(grid);
  const [below, beside] = [magnifierBelow(board), magnifierBeside(board)];
  const magnified = below.width <= beside.width ? below : beside;
  return magnified.width <= plain.width * mostWidening ? magnified : plain;
}

/** The board with no magnifier. */
export function plainLayout(grid: Grid): BoardLayout {
  return framed(wholeBoard(grid), null);
}

/** Where an area is drawn, with its column and row counted from the pane's first. */
export function boxOf(pane: Pane, { column, row, width, height }: Area): Box {
  const size = pane.cellSize;
  return { x: pane.x + column * size, y: pane.y + row * size, width: width * size, height: height * size };
}

/** A rule between the board and its magnifier, which would otherwise read as more of the board. */
export function dividerBetween(board: Pane, magnifier: Pane): Box {
  const [corner, thickness] = [farCorner(board), 3];
  const [left, top] = [board.x - gutter.left + margin, board.y - gutter.top + margin];
  return magnifier.y === board.y
    ? { x: corner.x + thickness, y: top, width: thickness, height: corner.y - margin - top }
    : { x: left, y: corner.y + thickness, width: corner.x - margin - left, height: thickness };
}

/** The first cell of a magnifier that centres on `focus` as far as the board's edges allow. */
export function magnifiedCorner(board: Grid, shown: Grid, focus: Area): Point {
  return {
    column: clamp(focus.column - Math.floor((shown.width - focus.width) / 2), 0, board.width - shown.width),
    row: clamp(focus.row - Math.floor((shown.height - focus.height) / 2), 0, board.height - shown.height),
  };
}

function hasSmallCells({ width, height }: Grid): boolean {
  return width > 16 || height > 20;
}

/** Few sizes, so that boards share sprites. Each makes a picture about 550 px across, or more. */
function cellSizeOf(grid: Grid): number {
  const side = Math.max(grid.width, grid.height);
  if (side <= 6) return 72;
  if (side <= 10) return 44;
  return side <= 13 ? 34 : 24;
}

function paneAt({ x, y }: PixelPoint, grid: Grid, cellSize: number): Pane {
  const labelSize = Math.min(24, Math.round(cellSize * 0.72));
  return { x: x + gutter.left, y: y + gutter.top, grid, cellSize, labelSize };
}

function wholeBoard({ width, height }: Grid): Pane {
  const grid = { width, height };
  return paneAt({ x: 0, y: 0 }, grid, cellSizeOf(grid));
}

function farCorner({ x, y, grid, cellSize }: Pane): PixelPoint {
  return { x: x + grid.width * cellSize + margin, y: y + grid.height * cellSize + margin };
}

function magnifierBelow(board: Pane): BoardLayout {
  const { width, height } = board.grid;
  const grid = { width: longSpan(width), height: Math.min(height, magnifiedSpan) };
  return framed(board, paneAt({ x: 0, y: farCorner(board).y + margin }, grid, 2 * board.cellSize));
}

function magnifierBeside(board: Pane): BoardLayout {
  const { width, height } = board.grid;
  const grid = { width: Math.min(width, magnifiedSpan), height: longSpan(height) };
  return framed(board, paneAt({ x: farCorner(board).x + margin, y: 0 }, grid, 2 * board.cellSize));
}

/** How many cells of twice the size fit along a side of the board. */
function longSpan(side: number): number {
  return Math.min(side, Math.max(magnifiedSpan, Math.floor(side / 2)));
}

/** Pads the panes evenly to a shape that Discord shows whole, and a phone together with the buttons. */
function framed(board: Pane, magnifier: Pane | null): BoardLayout {
  const corners = [farCorner(board), farCorner(magnifier ?? board)];
  const usedWidth = Math.max(...corners.map(({ x }) => x));
  const usedHeight = Math.max(...corners.map(({ y }) => y));
  const width = Math.max(usedWidth, Math.ceil(usedHeight * narrowestShape), leastSide);
  const height = Math.max(usedHeight, Math.ceil(width / widestShape));
  const centred = (pane: Pane): Pane => ({
    ...pane,
    x: pane.x + Math.floor((width - usedWidth) / 2),
    y: pane.y + Math.floor((height - usedHeight) / 2),
  });
  return { width, height, board: centred(board), magnifier: magnifier && centred(magnifier) };
}
