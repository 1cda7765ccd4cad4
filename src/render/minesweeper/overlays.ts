import { type BoardView, Face, isOpenable, numberOn } from "../../games/minesweeper/faces.ts";
import { type Area, type Cell, cellCount, type Grid } from "../../games/minesweeper/grid.ts";
import { clamp } from "../../games/numbers.ts";
import type { Tile, TileMark } from "./tiles.ts";

export interface BoardOverlays {
  /** The cells that have buttons. */
  readonly window?: Area;
  readonly hint?: {
    readonly cell: Cell;
    readonly proof: readonly Cell[];
    /** The proven mines that its reason names. */
    readonly mines?: readonly Cell[];
    readonly wrongFlag: Cell | null;
  };
  /** Each cell's chance of a mine, from 0 to 1. With these, a finished board is drawn as it was left. */
  readonly odds?: readonly (number | null)[];
  readonly safe?: readonly Cell[];
  /** Cells to outline, in the style of a hint's. */
  readonly numbers?: readonly Cell[];
}

/** A window that is the whole board needs no marking. */
export function markedWindow(grid: Grid, window: Area | undefined): Area | null {
  return window !== undefined && cellCount(window) < cellCount(grid) ? window : null;
}

/** A hint's proven mine is drawn as a mine, unless it has a flag or has gone off. */
export function markedFace(faces: string, cell: Cell, { hint }: BoardOverlays): string {
  if (cell === hint?.wrongFlag) return Face.wrongFlag;
  return isOpenable(faces[cell]) && hint?.mines?.includes(cell) ? Face.mine : faces.charAt(cell);
}

/** One tile for each cell, in reading order. Cells that look alike share one object. */
export function tilesOf(view: BoardView, marks: BoardOverlays): Tile[] {
  const marked = markedCells(view, marks);
  const known = new Map<number, Tile>();
  const tiles: Tile[] = [];
  for (let cell = 0; cell < view.faces.length; cell++) {
    const tile = tileAt(cell, view, marks, marked.get(cell) ?? null);
    const key = keyOf(tile);
    const twin = known.get(key);
    if (twin === undefined) known.set(key, tile);
    tiles.push(twin ?? tile);
  }
  return tiles;
}

const markCodes: Readonly<Record<TileMark, number>> = { last: 1, hint: 2, proof: 3, safe: 4 };

/** A number, as a text for each cell would be a twentieth of all that a tap allocates. */
function keyOf({ face, covered, mark, percent }: Tile): number {
  const markCode = mark === null ? 0 : markCodes[mark];
  return ((percent ?? -1) << 12) | (markCode << 9) | (face.charCodeAt(0) << 1) | Number(covered);
}

function tileAt(cell: Cell, view: BoardView, marks: BoardOverlays, mark: TileMark | null): Tile {
  const { odds } = marks;
  const revealed = markedFace(view.faces, cell, marks);
  const left = (view.isWon && !odds ? view.faces : (view.leftAs ?? view.faces)).charAt(cell);
  if (left === Face.flag) return { face: revealed, covered: true, mark, percent: null };
  // A cell has odds if it was covered before the last move, even where that move opened it.
  const percent = percentOf(odds?.[cell] ?? null);
  const covered = left !== Face.hit && (percent !== null || numberOn(left) === null);
  return { face: odds === undefined ? revealed : left, covered, mark, percent };
}

/** Where a cell has several marks, the later one here wins. */
function markedCells(
  { lastCell }: BoardView,
  { hint, safe = [], numbers = [] }: BoardOverlays,
): Map<Cell, TileMark> {
  const marked = new Map<Cell, TileMark>(lastCell === null ? [] : [[lastCell, "last"]]);
  for (const cell of safe) marked.set(cell, "safe");
  for (const cell of hint ? [...hint.proof, ...(hint.mines ?? [])] : numbers) marked.set(cell, "proof");
  if (hint !== undefined && hint.cell !== hint.wrongFlag) marked.set(hint.cell, "hint");
  return marked;
}

/** Rounding never turns a risk into a certainty. */
function percentOf(chance: number | null): number | null {
  if (chance === null) return null;
  const tolerance = 1e-9;
  const percent = Math.round(chance * 100);
  return chance < tolerance || chance > 1 - tolerance ? percent : clamp(percent, 1, 99);
}
