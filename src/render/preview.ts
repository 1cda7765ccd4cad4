import type { Card } from "../games/kasino/cards.ts";
import type { BoardView } from "../games/minesweeper/faces.ts";
import { cardBox, cardWidths, paintBack, paintCard } from "./kasino/cards.ts";
import { paintFelt } from "./kasino/table.ts";
import type { Look } from "./look.ts";
import { tilesOf } from "./minesweeper/marks.ts";
import { paintPane } from "./minesweeper/pane.ts";
import { Canvas } from "./paint/canvas.ts";
import { encodePng } from "./paint/png.ts";
import { themeOf } from "./theme.ts";

const board: BoardView = {
  width: 7,
  height: 8,
  mines: 12,
  faces: ["..1F###", "..13###", "11.2F##", "F1.24##", "22.1F?#", "F2123##", "###F###", "#######"].join(""),
  lastCell: 25,
  leftAs: null,
};
const window = { column: 2, row: 1, width: 5, height: 5 };
/** Null is a back. */
const cards: readonly (Card | null)[] = ["AS", "KH", "TD", "7C", "2S", null];

/** A PNG with a little of both games, to show what a look does to them. */
export function drawLookPreview(look: Look): Buffer {
  const theme = themeOf(look);
  const canvas = new Canvas({ width: 700, height: 476 }, theme.page.ground);
  const pane = { x: 40, y: 44, grid: board, cellSize: 52, labelSize: 24 };
  paintPane(canvas, pane, { grid: board, tiles: tilesOf(board, {}), window, theme });
  paintFelt(canvas, { x: 428, y: 12, width: 260, height: 452 }, theme);
  for (const [place, card] of cards.entries()) {
    const box = cardBox(
      { x: 458 + (place % 2) * 108, y: 32 + Math.floor(place / 2) * 141 },
      cardWidths.medium,
    );
    if (card === null) paintBack(canvas, box, look);
    else paintCard(canvas, card, box, look, "hand");
  }
  return encodePng(canvas);
}
