import { isTakenForMine } from "../../games/minesweeper/actions.ts";
import { isOpenable, numberOn, type Position } from "../../games/minesweeper/faces.ts";
import { type Area, type Grid, neighbours } from "../../games/minesweeper/grid.ts";
import { isSamePlace, windowAt, windowsOver } from "./window.ts";

// Where on the board there is work left, to take the window to. This reads only what the player sees.

/** How ready a cell is to be played. Each grade includes those below it. */
const Grade = {
  done: 0,
  covered: 1,
  /** Beside a number. */
  frontier: 2,
  /** One number settles it, taking the player's flags on trust. */
  countable: 3,
} as const;

interface Work extends Grid {
  readonly grades: Uint8Array;
}

function workOn(position: Position): Work {
  const { faces, width, height } = position;
  const grades = new Uint8Array(faces.length);
  const isMine = new Uint8Array(faces.length);
  for (let cell = 0; cell < faces.length; cell++) {
    if (isOpenable(faces[cell])) grades[cell] = Grade.covered;
    else if (isTakenForMine(faces[cell])) isMine[cell] = 1;
  }
  for (let cell = 0; cell < faces.length; cell++) {
    let missing = numberOn(faces[cell]);
    if (!missing) continue;
    const around = neighbours(position, cell);
    let covered = 0;
    for (const neighbour of around) {
      if (grades[neighbour] !== Grade.done) covered++;
      if (isMine[neighbour]) missing--;
    }
    const grade = missing === 0 || missing === covered ? Grade.countable : Grade.frontier;
    for (const neighbour of around) {
      const before = grades[neighbour];
      if (before && before < grade) grades[neighbour] = grade;
    }
  }
  return { width, height, grades };
}

function countIn({ grades, width }: Work, window: Area, least: number): number {
  let count = 0;
  for (let row = window.row; row < window.row + window.height; row++) {
    for (let column = window.column; column < window.column + window.width; column++) {
      if ((grades[row * width + column] ?? Grade.done) >= least) count++;
    }
  }
  return count;
}

/** How many cells of work a slide of one cell further is worth. Low, as a full window puts off the next slide. */
const distanceCost = 0.25;
/** Covered cells beside a number are where the next counting moves will turn up. */
const frontierWorth = 0.3;

function bestWindow(work: Work, from: Area, wanted: number): Area {
  let best = { window: from, worth: Number.NEGATIVE_INFINITY };
  for (let row = 0; row <= work.height - from.height; row++) {
    for (let column = 0; column <= work.width - from.width; column++) {
      const window = windowAt(work, { column, row });
      const inside = countIn(work, window, wanted);
      if (inside === 0) continue;
      const distance = Math.hypot(column - from.column, row - from.row);
      const worth = inside + frontierWorth * countIn(work, window, Grade.frontier) - distanceCost * distance;
      if (worth > best.worth) best = { window, worth };
    }
  }
  return best.window;
}

/** Stays while a counting move is left in the window. With none anywhere, it stays while there is anything to think about. */
export function followed(position: Position, window: Area): Area {
  const work = workOn(position);
  const wanted =
    [Grade.countable, Grade.frontier].find((grade) => work.grades.includes(grade)) ?? Grade.covered;
  return countIn(work, window, wanted) > 0 ? window : bestWindow(work, window, wanted);
}

interface Jump {
  readonly window: Area;
  readonly countable: number;
  readonly frontier: number;
  readonly covered: number;
}

/** The other parts of the board that have work left, the most promising first. */
export function jumps(position: Position, current: Area): Jump[] {
  const work = workOn(position);
  return windowsOver(position)
    .map((window) => ({
      window,
      countable: countIn(work, window, Grade.countable),
      frontier: countIn(work, window, Grade.frontier),
      covered: countIn(work, window, Grade.covered),
    }))
    .filter((jump) => jump.covered > 0 && !isSamePlace(jump.window, current))
    .sort((one, other) => other.countable - one.countable || other.frontier - one.frontier);
}
