import { chunks } from "../../games/lists.ts";
import type { Position } from "../../games/minesweeper/faces.ts";
import { columnName } from "../../games/minesweeper/grid.ts";

const rowNumberWidth = 2;

export function faceRows({ width, faces }: Position): string[][] {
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
