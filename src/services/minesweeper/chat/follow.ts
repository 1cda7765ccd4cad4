import { countFaces, isFlaggedOrHit } from "../../../games/minesweeper/actions.ts";
import { Face, isOpenable, numberOn, type Position } from "../../../games/minesweeper/faces.ts";
import { type Area, type Cell, type Grid, neighbours } from "../../../games/minesweeper/grid.ts";
import { isSamePlace, windowAt, windowsOver } from "./window.ts";

// Where on the board there is work left, to take the window to. This reads only what the player sees.

/** How ready a cell is to be played. Each grade includes those below it. */
const Grade = {
  done: 0,
  covered: 1,
  /** Beside a number. */
  frontier: 2,
  /** One number settles it, given the mines that the player has flagged or keeps in mind. */
  countable: 3,
} as const;

interface Work extends Grid {
  readonly grades: Uint8Array;
}

/** A number that touches covered cells. */
interface Clue {
  readonly covered: readonly Cell[];
  /** How many of them are mines, taking the player's flags on trust. */
  readonly missing: number;
}

function cluesOn({ faces, width, height }: Position): Clue[] {
  const clues: Clue[] = [];
  for (let cell = 0; cell < faces.length; cell++) {
    let missing = numberOn(faces[cell]);
    if (!missing) continue;
    const covered: Cell[] = [];
    // Not through `neighbours`, whose lists would be a fifth of all that a tap allocates.
    const column = cell % width;
    const row = (cell - column) / width;
    for (let y = Math.max(0, row - 1); y <= Math.min(height - 1, row + 1); y++) {
      for (let x = Math.max(0, column - 1); x <= Math.min(width - 1, column + 1); x++) {
        const face = faces[y * width + x];
        if (isOpenable(face)) covered.push(y * width + x);
        else if (isFlaggedOrHit(face)) missing--;
      }
    }
    if (covered.length > 0) clues.push({ covered, missing });
  }
  return clues;
}

function provenMines(clues: readonly Clue[]): Set<Cell> {
  const mines = new Set<Cell>();
  for (const { covered, missing } of clues) {
    if (missing === covered.length) for (const cell of covered) mines.add(cell);
  }
  return mines;
}

/** Whether the player evidently keeps these unflagged mines in mind, and will not flag them. */
function keepsInMind(position: Position, clues: readonly Clue[], mines: ReadonlySet<Cell>): boolean {
  const { faces } = position;
  const flags = countFaces(faces, Face.flag);
  if (flags > mines.size) return false;
  // A flagging player has unflagged mines too, but ahead, where there are still cells to open.
  const leftBehind = [...mines].filter((mine) =>
    neighbours(position, mine).every((near) => !isOpenable(faces[near]) || mines.has(near)),
  ).length;
  if (flags + leftBehind > 0) return leftBehind >= flags;
  // With no sign yet, a cell to open suits either kind of player, if there is one.
  return clues.some(
    ({ covered, missing }) =>
      missing < covered.length && missing === covered.filter((cell) => mines.has(cell)).length,
  );
}

/** A tap asks twice about one position: where the window goes, and which other places the menu offers. */
let latest: { readonly position: Position; readonly work: Work } | undefined;

function workOn(position: Position): Work {
  if (latest?.position !== position) latest = { position, work: graded(position) };
  return latest.work;
}

function graded(position: Position): Work {
  const { faces, width, height } = position;
  const clues = cluesOn(position);
  const mines = provenMines(clues);
  const grades = new Uint8Array(faces.length);
  for (let cell = 0; cell < faces.length; cell++) if (isOpenable(faces[cell])) grades[cell] = Grade.covered;
  if (keepsInMind(position, clues, mines)) for (const mine of mines) grades[mine] = Grade.done;
  for (const { covered, missing } of clues) {
    let known = 0;
    for (const cell of covered) if (grades[cell] === Grade.done) known++;
    const grade = missing === known || missing === covered.length ? Grade.countable : Grade.frontier;
    for (const cell of covered) {
      const before = grades[cell];
      if (before && before < grade) grades[cell] = grade;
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
