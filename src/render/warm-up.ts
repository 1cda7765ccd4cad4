import { fullDeck } from "../games/kasino/cards.ts";
import { Face } from "../games/minesweeper/faces.ts";
import { cellCount } from "../games/minesweeper/grid.ts";
import { presets } from "../games/minesweeper/sizes.ts";
import { cardBox, cardWidths, paintCard } from "./kasino/cards.ts";
import { defaultLook } from "./look.ts";
import { drawBoard } from "./minesweeper/picture.ts";
import { Canvas } from "./paint/canvas.ts";
import { black } from "./paint/colour.ts";

/** Rasterises the sprites that most pictures need, so that the first clicks do not wait for them. */
export function warmUp(): void {
  const everyFace = `${Object.values(Face).join("")}12345678`;
  const window = { column: 0, row: 0, width: 5, height: 5 };
  for (const size of Object.values(presets)) {
    const faces = "".padEnd(cellCount(size), everyFace);
    drawBoard({ ...size, faces, lastCell: 0, leftAs: null }, { window }, defaultLook);
  }
  for (const width of Object.values(cardWidths)) {
    const box = cardBox({ x: 0, y: 0 }, width);
    const canvas = new Canvas(box, black);
    for (const card of fullDeck) paintCard(canvas, card, box, defaultLook, "hand");
  }
}
