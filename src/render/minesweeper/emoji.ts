import { chunks } from "../../games/lists.ts";
import { type BoardView, Face, isOpenable, numberOn, type Position } from "../../games/minesweeper/faces.ts";
import { type Area, cellCount, cellsIn, columnName } from "../../games/minesweeper/grid.ts";
import { digitEmoji, letterEmoji } from "../emoji.ts";
import { type BoardOverlays, markedFace, markedWindow } from "./overlays.ts";

/** Clients cut a text after about 200 parsed elements, and the rest of the message needs some. */
const mostElements = 180;
/** What a 360 px phone holds on one line, beside a row's number and pointer. */
const mostColumns = 12;
const zeroWidthSpace = "\u200b";

const symbols: Readonly<Record<string, string>> = {
  [Face.covered]: "⬜",
  [Face.empty]: "⬛",
  [Face.flag]: "🚩",
  [Face.question]: "❔",
  // Discord's 💣 has the colour of an empty cell, and is lost on a dark theme.
  [Face.mine]: "🧨",
  [Face.hit]: "💥",
  [Face.wrongFlag]: "❌",
};

/** Yellow, like the window's outline in a picture. */
const windowSymbols: Readonly<Record<string, string>> = { [Face.covered]: "🟨", [Face.empty]: "🟫" };
/** Green like its button, and round for those who cannot tell green from yellow. */
const hintSymbol = "🟢";
/** Plain text, which does not count towards the client's limit on parsed elements. */
const rowPointer = " ◄";

type Shown = Position & Partial<Pick<BoardView, "leftAs" | "isWon">>;

/** Valid on a button as well as in text. */
export function faceEmoji(face: string): string {
  return symbols[face] ?? digitEmoji(face);
}

/**
 * Null where the grid would be cut short or wrap. Row numbers are plain text after their rows: keycaps
 * would pass for cells and stop at 10, and text before a row would push it out of line.
 */
export function boardEmoji(view: Shown, marks: BoardOverlays = {}): string | null {
  const elements = cellCount(view) + 2 * view.width + view.height;
  if (view.width > mostColumns || elements > mostElements) return null;
  const window = markedWindow(view, marks.window);
  const letters = Array.from({ length: view.width }, (_, column) => letterEmoji(columnName(column)));
  const rows = chunks(cellEmoji(view, window, marks), view.width).map((cells, row) => {
    const hasButtons = window !== null && row >= window.row && row < window.row + window.height;
    return `${cells.join("")} ${row + 1}${hasButtons ? rowPointer : ""}`;
  });
  return [letters.join(zeroWidthSpace), ...rows].join("\n");
}

/** A mark takes the place of its cell's emoji, so that the grid gains no element and stays in line. */
function cellEmoji(view: Shown, window: Area | null, marks: BoardOverlays): string[] {
  const inWindow = new Set(window ? cellsIn(view, window) : []);
  return [...view.faces].map((_, cell) => {
    const face = markedFace(view.faces, cell, marks);
    // On a lost board, a keycap for every cell that was never opened would drown the mines.
    if (!view.isWon && isOpenable(view.leftAs?.[cell]) && numberOn(face) !== null)
      return faceEmoji(Face.covered);
    if (cell === marks.hint?.cell && face !== Face.wrongFlag) return hintSymbol;
    return (inWindow.has(cell) && windowSymbols[face]) || faceEmoji(face);
  });
}
