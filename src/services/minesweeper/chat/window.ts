import {
  type Area,
  type Cell,
  cellAt,
  cellName,
  type Grid,
  isOnGrid,
  type Point,
  pointOf,
} from "../../../games/minesweeper/grid.ts";
import { clamp } from "../../../games/numbers.ts";

// The window is the part of the board that has buttons.

const side = 5;
/** An arrow keeps one line of the old window in sight. */
const stride = side - 1;

export const directions = ["left", "up", "down", "right"] as const;
export type Direction = (typeof directions)[number];

const steps: Readonly<Record<Direction, Point>> = {
  left: { column: -stride, row: 0 },
  up: { column: 0, row: -stride },
  down: { column: 0, row: stride },
  right: { column: stride, row: 0 },
};

/** The window with this top left corner, or the nearest that fits on the board. */
export function windowAt(grid: Grid, corner: Point): Area {
  const width = Math.min(side, grid.width);
  const height = Math.min(side, grid.height);
  const column = clamp(corner.column, 0, grid.width - width);
  const row = clamp(corner.row, 0, grid.height - height);
  return { column, row, width, height };
}

export function windowAround(grid: Grid, { column, row }: Point): Area {
  const half = Math.floor(side / 2);
  return windowAt(grid, { column: column - half, row: row - half });
}

/** The window `from`, moved as little as it takes to hold a cell and as many of the `others` as fit. */
export function windowOver(
  grid: Grid,
  cell: Cell,
  others: readonly Cell[],
  from: Area = windowAround(grid, pointOf(grid, cell)),
): Area {
  const points = [cell, ...others].map((it) => pointOf(grid, it));
  // The cell comes last, so that it wins over those that do not fit with it.
  const along = (axis: keyof Point): number =>
    points.reduceRight((start, point) => clamp(start, point[axis] - side + 1, point[axis]), from[axis]);
  return windowAt(grid, { column: along("column"), row: along("row") });
}

/** As few windows as cover the board, in reading order. */
export function windowsOver(grid: Grid): Area[] {
  const windows: Area[] = [];
  for (let row = 0; row < grid.height; row += side) {
    for (let column = 0; column < grid.width; column += side) windows.push(windowAt(grid, { column, row }));
  }
  return windows;
}

export function shifted(grid: Grid, window: Area, direction: Direction): Area {
  const step = steps[direction];
  return windowAt(grid, { column: window.column + step.column, row: window.row + step.row });
}

/** The ways in which the board is larger than the window. */
export function usefulDirections(grid: Grid): Direction[] {
  return directions.filter((direction) => (steps[direction].row === 0 ? grid.width : grid.height) > side);
}

export function isSamePlace(one: Point, other: Point): boolean {
  return one.column === other.column && one.row === other.row;
}

/** Which of the window's buttons is this cell, counted in reading order; null if none is. */
export function buttonOf(grid: Grid, window: Area, cell: Cell): number | null {
  const { column, row } = pointOf(grid, cell);
  const inside = { column: column - window.column, row: row - window.row };
  return isOnGrid(window, inside) ? cellAt(window, inside) : null;
}

/** `C4–G8` */
export function cornersOf(grid: Grid, window: Area): string {
  const last = { column: window.column + window.width - 1, row: window.row + window.height - 1 };
  return `${cellName(grid, cellAt(grid, window))}–${cellName(grid, cellAt(grid, last))}`;
}
