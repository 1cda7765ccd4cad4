/** A cell's place in reading order: 0 is A1. */
export type Cell = number;

export interface Grid {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly column: number;
  readonly row: number;
}

/** A rectangle of cells, from its top left corner. */
export interface Area extends Point, Grid {}

const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function cellCount(grid: Grid): number {
  return grid.width * grid.height;
}

export function pointOf(grid: Grid, cell: Cell): Point {
  return { column: cell % grid.width, row: Math.floor(cell / grid.width) };
}

export function cellAt(grid: Grid, point: Point): Cell {
  return point.row * grid.width + point.column;
}

export function isOnGrid(grid: Grid, { column, row }: Point): boolean {
  return column >= 0 && column < grid.width && row >= 0 && row < grid.height;
}

export function neighbours(grid: Grid, cell: Cell): Cell[] {
  const { column, row } = pointOf(grid, cell);
  const around: Cell[] = [];
  for (let y = Math.max(0, row - 1); y <= Math.min(grid.height - 1, row + 1); y++) {
    for (let x = Math.max(0, column - 1); x <= Math.min(grid.width - 1, column + 1); x++) {
      if (x !== column || y !== row) around.push(y * grid.width + x);
    }
  }
  return around;
}

export function cellsIn(grid: Grid, area: Area): Cell[] {
  const cells: Cell[] = [];
  for (let row = area.row; row < area.row + area.height; row++) {
    for (let column = area.column; column < area.column + area.width; column++) {
      cells.push(cellAt(grid, { column, row }));
    }
  }
  return cells;
}

export function columnName(column: number): string {
  const last = letters.charAt(column % letters.length);
  return column < letters.length ? last : columnName(Math.floor(column / letters.length) - 1) + last;
}

export function cellName(grid: Grid, cell: Cell): string {
  const { column, row } = pointOf(grid, cell);
  return `${columnName(column)}${row + 1}`;
}

/** Reads `C4`, `c4` or `4c`. The point may lie off any board. */
export function parsePoint(text: string): Point | null {
  if (!/^([a-z]{1,2}\d{1,4}|\d{1,4}[a-z]{1,2})$/i.test(text)) return null;
  const name = text.replace(/\d/g, "").toUpperCase();
  const column = [...name].reduce((sum, letter) => sum * letters.length + letters.indexOf(letter) + 1, 0);
  return { column: column - 1, row: Number(text.replace(/\D/g, "")) - 1 };
}

export function middleOf(grid: Grid): Point {
  return { column: Math.floor(grid.width / 2), row: Math.floor(grid.height / 2) };
}
