import fc from "fast-check";
import { Face, numberOn, type Position } from "../../../../src/games/minesweeper/faces.ts";
import { type Cell, type Grid, neighbours, pointOf } from "../../../../src/games/minesweeper/grid.ts";
import { mined, numbersOf } from "../../../../src/games/minesweeper/layout.ts";
import { seededRandom, shuffled } from "../../../../src/games/random.ts";

export function drawn(mines: number, ...rows: string[]): Position {
  return { width: rows[0]?.length ?? 0, height: rows.length, mines, faces: rows.join("") };
}

/** What a player sees with the safe cells open that `isOpen` chooses. */
export function positionOf(grid: Grid, mines: readonly Cell[], isOpen: (cell: Cell) => boolean): Position {
  const faces = numbersOf(grid, mines).map((number, cell) =>
    number !== mined && isOpen(cell) ? number || Face.empty : Face.covered,
  );
  return { width: grid.width, height: grid.height, mines: mines.length, faces: faces.join("") };
}

/** A number on every second cell of every second row: the hardest kind of position to count. */
export function lattice(side: number, mineCount: number): { position: Position; mines: Cell[] } {
  const grid = { width: side, height: side };
  const isOpen = (cell: Cell): boolean =>
    Object.values(pointOf(grid, cell)).every((place) => place % 2 === 1);
  const covered = [...Array(side * side).keys()].filter((cell) => !isOpen(cell));
  const mines = shuffled(covered, seededRandom("lattice")).slice(0, mineCount);
  return { position: positionOf(grid, mines, isOpen), mines };
}

/** Unfinished positions that brute force can check, with flags both right and wrong, and mines that were hit. */
export const smallPositions: fc.Arbitrary<Position> = fc
  .record({ width: fc.integer({ min: 1, max: 6 }), height: fc.integer({ min: 2, max: 5 }), seed: fc.nat() })
  .map(({ seed, ...grid }) => {
    const random = seededRandom(String(seed));
    const cells = shuffled([...Array(grid.width * grid.height).keys()], random);
    const covered = cells.slice(0, Math.min(14, Math.max(2, Math.ceil(cells.length * 0.7))));
    const mines = covered.slice(0, 1 + random.below(Math.floor(covered.length * 0.6)));
    const position = positionOf(grid, mines, (cell) => !covered.includes(cell));
    const marked = [...position.faces].map((face, cell) => {
      const marks = mines.includes(cell) ? "####FF?X" : "######F?";
      return face === Face.covered ? marks[random.below(marks.length)] : face;
    });
    return { ...position, faces: marked.join("") };
  });

/** Every layout that fits the `trusted` numbers, and the mine count unless that is to be ignored. */
export function bruteForce(position: Position, trusted?: readonly Cell[], useCount = true): Cell[][] {
  const cells = [...Array(position.faces.length).keys()];
  const numbers = trusted ?? cells.filter((cell) => numberOn(position.faces[cell]) !== null);
  const covered = cells.filter((cell) => "#F?".includes(position.faces.charAt(cell)));
  let layouts = [cells.filter((cell) => position.faces[cell] === Face.hit)];
  for (const cell of covered) {
    const unfinished = layouts.filter((layout) => !useCount || layout.length < position.mines);
    layouts = layouts.concat(unfinished.map((layout) => [...layout, cell]));
  }
  if (useCount) layouts = layouts.filter((layout) => layout.length === position.mines);
  for (const number of numbers) {
    const around = neighbours(position, number);
    const shown = numberOn(position.faces[number]);
    layouts = layouts.filter((layout) => around.filter((cell) => layout.includes(cell)).length === shown);
  }
  return layouts;
}

export function shareWithMine(layouts: readonly Cell[][], cell: Cell): number {
  return layouts.filter((layout) => layout.includes(cell)).length / layouts.length;
}
