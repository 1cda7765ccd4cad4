import type { BoardView } from "./faces.ts";
import { type Cell, cellAt, type Grid, pointOf } from "./grid.ts";
import type { Layout } from "./state.ts";

// Players who compete on one board each get it turned or mirrored differently, so that the cells
// which one of them opened are of no use to the next.

/** One of a board's rotations and reflections. 0 leaves it as it is. */
export type Orientation = number;

/** A board that is not square would change shape in a quarter turn, so it has four instead of eight. */
export function orientationsOf({ width, height }: Grid): Orientation[] {
  return [...Array(width === height ? 8 : 4).keys()];
}

/** Tries take the orientations in turn, so that no two are alike until all have been used. */
export function orientationOfTry(grid: Grid, tryNumber: number): Orientation {
  return tryNumber % orientationsOf(grid).length;
}

export function orientCell(grid: Grid, orientation: Orientation, cell: Cell): Cell {
  const point = pointOf(grid, cell);
  const column = orientation & 1 ? grid.width - 1 - point.column : point.column;
  const row = orientation & 2 ? grid.height - 1 - point.row : point.row;
  return cellAt(grid, orientation & 4 ? { column: row, row: column } : { column, row });
}

export function orientLayout(grid: Grid, orientation: Orientation, layout: Layout): Layout {
  if (orientation === 0) return layout;
  const mines = layout.mines.map((mine) => orientCell(grid, orientation, mine));
  return {
    ...layout,
    mines: mines.sort((one, other) => one - other),
    start: orientCell(grid, orientation, layout.start),
  };
}

/** A board that was dealt in one orientation, as it would look in another. */
export function reorientBoard(board: BoardView, from: Orientation, to: Orientation): BoardView {
  const cells = [...Array(board.faces.length).keys()];
  const places = new Map(cells.map((cell) => [orientCell(board, from, cell), orientCell(board, to, cell)]));
  function moved(faces: string): string {
    const result = [...faces];
    for (const [source, target] of places) result[target] = faces.charAt(source);
    return result.join("");
  }
  return {
    ...board,
    faces: moved(board.faces),
    leftAs: board.leftAs && moved(board.leftAs),
    lastCell: board.lastCell === null ? null : (places.get(board.lastCell) ?? null),
  };
}
