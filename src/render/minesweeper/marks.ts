import { type BoardView, Face, numberOn } from "../../games/minesweeper/faces.ts";
import { type Area, type Cell, cellCount, type Grid } from "../../games/minesweeper/grid.ts";
import { clamp } from "../../games/numbers.ts";
import type { Tile, TileMark } from "./tiles.ts";

export interface BoardMarks {
  /** The cells that have buttons. */
  readonly window?: Area;
  readonly hint?: { readonly cell: Cell; readonly proof: readonly Cell[]; readonly wrongFlag: Cell | null };
  /** Each cell's chance of a mine, from 0 to 1. With these, a finished board is drawn as it was left. */
  readonly odds?: readonly (number | null)[];
  readonly safe?: readonly Cell[];
  /** Outlined like those of a hint. */
  readonly numbers?: readonly Cell[];
}

/** A window that is the whole board needs no marking. */
export function markedWindow(grid: Grid, window: Area | undefined): Area | null {
  return window !== undefined && cellCount(window) < cellCount(grid) ? window : null;
}

/** One tile for each cell, in reading order. Cells that look alike share one object. */
export function tilesOf(view: BoardView, marks: BoardMarks): Tile[] {
  const marked = markedCells(view, marks);
  const known = new Map<string, Tile>();
  return [...view.faces].map((_, cell) => {
    const tile = tileAt(cell, view, marks, marked.get(cell) ?? null);
    const key = `${tile.face}${tile.covered ? "^" : ""}${tile.mark ?? ""}${tile.percent ?? ""}`;
    const twin = known.get(key);
    if (twin === undefined) known.set(key, tile);
    return twin ?? tile;
  });
}

function tileAt(cell: Cell, view: BoardView, { hint, odds }: BoardMarks, mark: TileMark | null): Tile {
  const revealed = cell === hint?.wrongFlag ? Face.wrongFlag : view.faces.charAt(cell);
  const left = (view.leftAs ?? view.faces).charAt(cell);
  if (left === Face.flag) return { face: revealed, covered: true, mark, percent: null };
  // A cell has odds if it was covered before the last move, even where that move opened it.
  const percent = percentOf(odds?.[cell] ?? null);
  const covered = left !== Face.hit && (percent !== null || numberOn(left) === null);
  return { face: odds === undefined ? revealed : left, covered, mark, percent };
}

/** Where a cell has several marks, the later one here wins. */
function markedCells(
  { lastCell }: BoardView,
  { hint, safe = [], numbers = [] }: BoardMarks,
): Map<Cell, TileMark> {
  const marked = new Map<Cell, TileMark>(lastCell === null ? [] : [[lastCell, "last"]]);
  for (const cell of safe) marked.set(cell, "safe");
  for (const cell of hint?.proof ?? numbers) marked.set(cell, "proof");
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
