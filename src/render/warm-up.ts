import { fullDeck } from "../games/kasino/cards.ts";
import { kasino } from "../games/kasino/game.ts";
import { defaultRules } from "../games/kasino/house-rules.ts";
import { cardsIn } from "../games/kasino/round.ts";
import { Face } from "../games/minesweeper/faces.ts";
import { cellCount } from "../games/minesweeper/grid.ts";
import { presets } from "../games/minesweeper/sizes.ts";
import { cardBox, cardWidths, paintCard } from "./kasino/cards.ts";
import { drawTable } from "./kasino/picture.ts";
import { defaultLook } from "./look.ts";
import { drawBoard } from "./minesweeper/picture.ts";
import { Canvas } from "./paint/canvas.ts";
import { black } from "./paint/colour.ts";

/** Rasterises the sprites that most pictures need, and runs their code, so that the first clicks do not wait. */
export function warmUp(): void {
  warmUpTables();
  warmUpBoards();
}

function warmUpBoards(): void {
  const everyFace = `${Object.values(Face).join("")}12345678`;
  const window = { column: 0, row: 0, width: 5, height: 5 };
  for (const size of Object.values(presets)) {
    const faces = "".padEnd(cellCount(size), everyFace);
    drawBoard({ ...size, faces, lastCell: 0, leftAs: null }, { window }, defaultLook);
  }
}

function warmUpTables(): void {
  const setup = { rules: defaultRules, players: [null, null], turnSeconds: null };
  const view = kasino.view(kasino.start(setup, { seats: 2, seed: "warm-up", at: 0 }), 0);
  const labels = { seats: ["P1", "P2"], took: "", trailed: "" };
  drawTable(view, { labels, playable: cardsIn(view.hand) }, defaultLook);
  for (const width of Object.values(cardWidths)) {
    const box = cardBox({ x: 0, y: 0 }, width);
    const canvas = new Canvas(box, black);
    for (const card of fullDeck) paintCard(canvas, card, box, defaultLook, "hand");
  }
}
