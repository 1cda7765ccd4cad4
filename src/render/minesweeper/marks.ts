import { type BoardView, Face, numberOn } from "../../games/minesweeper/faces.ts";
import type { Area, Cell } from "../../games/minesweeper/grid.ts";
import { clamp } from "../paint/geometry.ts";
import type { Tile, TileMark } from "./tiles.ts";

export interface BoardMarks {
  /** The cells that have buttons. */
  readonly window?: Area;
  readonly hint?: { readonly cell: Cell; readonly proof: readonly Cell[]; readonly wrongFlag: Cell | null };
  /** Each cell's chance of a mine, from 0 to 1. With these, a finished board is drawn as it was left. */
  readonly odds?: readonly (number | null)[];
  readonly safe?: readonly Cell[];
}

/** One tile for each cell, in reading order. Cells that look alike share one object. */
export function tilesOf(view: BoardView, marks: BoardMarks): Tile[] {
  const asPlayed = view.leftAs ?? view.faces;
  const marked = markedCells(view, marks);
  const known = new Map<string, Tile>();
  return [...view.faces].map((revealed, cell) => {
    const left = asPlayed.charAt(cell);
    const open = numberOn(left) !== null;
    const flagged = left === Face.flag;
    const face = marks.odds === undefined || flagged ? revealed : left;
    const covered = !open && left !== Face.hit;
    const mark = marked.get(cell) ?? null;
    const percent = open || flagged ? null : percentOf(marks.odds?.[cell] ?? null);

    const key = `${face}${covered ? "^" : ""}${mark ?? ""}${percent ?? ""}`;
    const tile = known.get(key) ?? { face, covered, mark, percent };
    known.set(key, tile);
    return tile;
  });
}

/** Where a cell has several marks, the later one here wins. */
function markedCells({ lastCell }: BoardView, { hint, safe = [] }: BoardMarks): Map<Cell | null, TileMark> {
  const marked = new Map<Cell | null, TileMark>([[lastCell, "last"]]);
  for (const cell of safe) marked.set(cell, "safe");
  if (hint === undefined) return marked;
  for (const cell of hint.proof) marked.set(cell, "proof");
  return marked.set(hint.cell, "hint").set(hint.wrongFlag, "wrong");
}

/** Rounding never turns a risk into a certainty. */
function percentOf(chance: number | null): number | null {
  if (chance === null) return null;
  const tolerance = 1e-9;
  const percent = Math.round(chance * 100);
  return chance < tolerance || chance > 1 - tolerance ? percent : clamp(percent, 1, 99);
}
