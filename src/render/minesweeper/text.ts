import { chunks } from "../../games/lists.ts";
import type { Position } from "../../games/minesweeper/faces.ts";
import { type Cell, cellsIn, columnName } from "../../games/minesweeper/grid.ts";
import { type BoardOverlays, markedFace, markedWindow } from "./overlays.ts";

const rowNumberWidth = 2;

function faceRows({ width, faces }: Position): string[][] {
  return chunks([...faces], width);
}

/** The board for a fixed-width font: a line of column letters, then each row after its number. */
export function boardText(view: Position): string {
  const columnWidth = columnName(view.width - 1).length + 1;
  const line = (label: string, cells: readonly string[]): string =>
    label.padStart(rowNumberWidth) + cells.map((cell) => cell.padStart(columnWidth)).join("");
  const letters = Array.from({ length: view.width }, (_, column) => columnName(column));
  return [line("", letters), ...faceRows(view).map((faces, row) => line(`${row + 1}`, faces))].join("\n");
}

/**
 * A close-up of the window, with the hinted cell in brackets and the numbers and mines that prove it in parentheses.
 * Null if it would add nothing to the board.
 * The lines are equally long, and have bars at their ends because inline code loses its outer spaces.
 */
export function windowText(view: Position, marks: BoardOverlays): string[] | null {
  const window = markedWindow(view, marks.window);
  if (window === null && marks.hint === undefined) return null;
  const area = window ?? { column: 0, row: 0, width: view.width, height: view.height };
  const line = (label: string, cells: readonly string[]): string =>
    `|${label.padStart(rowNumberWidth)} ${cells.join("")}|`;
  const spaced = (text: string): string => `${text.padStart(2)} `;
  const shown = (cell: Cell): string => {
    const face = view.faces.charAt(cell);
    if (cell === marks.hint?.cell) return `[${face}]`;
    if (marks.hint?.mines?.includes(cell)) return `(${markedFace(view.faces, cell, marks)})`;
    return marks.hint?.proof.includes(cell) ? `(${face})` : spaced(face);
  };
  const letters = Array.from({ length: area.width }, (_, across) => spaced(columnName(area.column + across)));
  const rows = chunks(cellsIn(view, area).map(shown), area.width);
  return [line("", letters), ...rows.map((cells, down) => line(`${area.row + down + 1}`, cells))];
}
