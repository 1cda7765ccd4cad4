import { numberOn } from "./faces.ts";
import { type Cell, cellCount, type Grid, neighbours } from "./grid.ts";

/** Stands for a mine among the numbers of a layout. */
export const mined = -1;

/** For each cell, the mines around it, or `mined`. */
export function numbersOf(grid: Grid, mines: readonly Cell[]): number[] {
  const numbers = new Array<number>(cellCount(grid)).fill(0);
  for (const mine of mines) {
    for (const cell of neighbours(grid, mine)) numbers[cell] = (numbers[cell] ?? 0) + 1;
  }
  for (const mine of mines) numbers[mine] = mined;
  return numbers;
}

/** What opening safe cells uncovers: themselves, and from an empty cell its region and the numbers around it. */
export function regionOf(grid: Grid, numbers: readonly number[], starts: readonly Cell[]): Set<Cell> {
  const region = new Set(starts);
  for (const cell of region) {
    if (numbers[cell] !== 0) continue;
    for (const neighbour of neighbours(grid, cell)) region.add(neighbour);
  }
  return region;
}

/** The clicks of the shortest game without chords: one in each empty region, and one on each other number. */
function neededClicks(grid: Grid, mines: readonly Cell[]): Cell[] {
  const numbers = numbersOf(grid, mines);
  const uncovered = new Set<Cell>();
  const clicks: Cell[] = [];
  function click(cell: Cell): void {
    if (uncovered.has(cell)) return;
    clicks.push(cell);
    for (const opened of regionOf(grid, numbers, [cell])) uncovered.add(opened);
  }

  // Empty cells go first, as their regions uncover numbers that then need no click.
  for (const [cell, number] of numbers.entries()) if (number === 0) click(cell);
  for (const [cell, number] of numbers.entries()) if (number > 0) click(cell);
  return clicks;
}

/** The fewest clicks that clear the board. */
export function threeBV(grid: Grid, mines: readonly Cell[]): number {
  return neededClicks(grid, mines).length;
}

/** How much of the board's 3BV a player has done. */
export function solvedThreeBV(grid: Grid, mines: readonly Cell[], faces: string): number {
  return neededClicks(grid, mines).filter((cell) => numberOn(faces[cell]) !== null).length;
}
