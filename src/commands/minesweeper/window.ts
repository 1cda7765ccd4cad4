import { isTakenForMine } from "../../games/minesweeper/actions.ts";
import { isOpenable, numberOn, type Position } from "../../games/minesweeper/faces.ts";
import {
  type Area,
  type Cell,
  cellAt,
  cellName,
  cellsIn,
  type Grid,
  isOnGrid,
  neighbours,
  type Point,
  pointOf,
} from "../../games/minesweeper/grid.ts";
import { clamp } from "../../games/numbers.ts";

// The window is the part of the board that has buttons. All of this reads only what the player sees.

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

export function middleOf(grid: Grid): Point {
  return { column: Math.floor(grid.width / 2), row: Math.floor(grid.height / 2) };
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

interface Work {
  /** Covered cells that one number settles, taking the player's flags on trust. */
  readonly countable: ReadonlySet<Cell>;
  /** Covered cells beside any number. */
  readonly frontier: ReadonlySet<Cell>;
}

function workOn(position: Position): Work {
  const { faces } = position;
  const countable = new Set<Cell>();
  const frontier = new Set<Cell>();
  for (let cell = 0; cell < faces.length; cell++) {
    const number = numberOn(faces[cell]);
    if (!number) continue;
    const around = neighbours(position, cell);
    const covered = around.filter((neighbour) => isOpenable(faces[neighbour]));
    if (covered.length === 0) continue;
    const missing = number - around.filter((neighbour) => isTakenForMine(faces[neighbour])).length;
    for (const neighbour of covered) {
      frontier.add(neighbour);
      if (missing === 0 || missing === covered.length) countable.add(neighbour);
    }
  }
  return { countable, frontier };
}

function countIn(grid: Grid, window: Area, cells: Iterable<Cell>): number {
  return [...cells].filter((cell) => buttonOf(grid, window, cell) !== null).length;
}

/** How many cells of work a slide of one cell further is worth. Low, as a full window puts off the next slide. */
const distanceCost = 0.25;
/** Covered cells beside a number are where the next counting moves will turn up. */
const frontierWorth = 0.3;

function bestWindow(position: Position, from: Area, wanted: ReadonlySet<Cell>, work: Work): Area {
  let best = { window: from, worth: Number.NEGATIVE_INFINITY };
  for (let row = 0; row <= position.height - from.height; row++) {
    for (let column = 0; column <= position.width - from.width; column++) {
      const window = { ...from, column, row };
      const inside = countIn(position, window, wanted);
      if (inside === 0) continue;
      const distance = Math.hypot(column - from.column, row - from.row);
      const worth =
        inside + frontierWorth * countIn(position, window, work.frontier) - distanceCost * distance;
      if (worth > best.worth) best = { window, worth };
    }
  }
  return best.window;
}

/** Stays while a counting move is left in the window. With none anywhere, it stays while there is anything to think about. */
export function followed(position: Position, window: Area): Area {
  const work = workOn(position);
  const covered = (): Set<Cell> =>
    new Set([...position.faces].flatMap((face, cell) => (isOpenable(face) ? [cell] : [])));
  const wanted = [work.countable, work.frontier].find((cells) => cells.size > 0) ?? covered();
  return countIn(position, window, wanted) > 0 ? window : bestWindow(position, window, wanted, work);
}

interface Jump {
  readonly window: Area;
  readonly countable: number;
  readonly covered: number;
}

/** The other parts of the board that have work left, the most promising first. */
export function jumps(position: Position, current: Area): Jump[] {
  const { countable, frontier } = workOn(position);
  const found: (Jump & { readonly frontier: number })[] = [];
  for (let row = 0; row < position.height; row += side) {
    for (let column = 0; column < position.width; column += side) {
      const window = windowAt(position, { column, row });
      const cells = cellsIn(position, window);
      const count = (test: (cell: Cell) => boolean): number => cells.filter(test).length;
      found.push({
        window,
        countable: count((cell) => countable.has(cell)),
        frontier: count((cell) => frontier.has(cell)),
        covered: count((cell) => isOpenable(position.faces[cell])),
      });
    }
  }
  return found
    .filter((jump) => jump.covered > 0 && !isSamePlace(jump.window, current))
    .sort((one, other) => other.countable - one.countable || other.frontier - one.frontier);
}
