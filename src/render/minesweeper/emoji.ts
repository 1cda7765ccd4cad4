import { Face, type Position } from "../../games/minesweeper/faces.ts";
import { cellCount, columnName } from "../../games/minesweeper/grid.ts";
import { digitEmoji, letterEmoji } from "../emoji.ts";
import { faceRows } from "./text.ts";

/** Clients cut a text after about 200 parsed elements, and the rest of the message needs some. */
const mostElements = 180;
const mostColumns = 26;
const zeroWidthSpace = "\u200b";

const symbols: Readonly<Record<string, string>> = {
  [Face.covered]: "⬜",
  [Face.empty]: "⬛",
  [Face.flag]: "🚩",
  [Face.question]: "❔",
  [Face.mine]: "💣",
  [Face.hit]: "💥",
  [Face.wrongFlag]: "❌",
};

/** Valid on a button as well as in text. */
export function faceEmoji(face: string): string {
  return symbols[face] ?? digitEmoji(face);
}

/**
 * Null where the grid would be cut short. Row numbers are plain text after their rows: keycaps
 * would pass for cells and stop at 10, and text before a row would push it out of line.
 */
export function boardEmoji(view: Position): string | null {
  const elements = cellCount(view) + 2 * view.width + view.height;
  if (view.width > mostColumns || elements > mostElements) return null;
  const letters = Array.from({ length: view.width }, (_, column) => letterEmoji(columnName(column)));
  const rows = faceRows(view).map((faces, row) => `${faces.map(faceEmoji).join("")} ${row + 1}`);
  return [letters.join(zeroWidthSpace), ...rows].join("\n");
}
