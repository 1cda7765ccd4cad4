import { type Card, fullDeck } from "../../games/kasino/cards.ts";
import { kasino } from "../../games/kasino/game.ts";
import { defaultRules } from "../../games/kasino/house-rules.ts";
import { defaultAppearance } from "../appearance.ts";
import { Canvas } from "../paint/canvas.ts";
import type { PreviewPanel } from "../preferences/preview.ts";
import { themeOf } from "../theme.ts";
import { cardBox, cardWidths, paintBack, paintCard } from "./cards.ts";
import { drawTable } from "./picture.ts";
import { paintFelt } from "./table.ts";

// Cards that belong to no match, for the settings' preview and for warming up.

/** The sample cards. Null is a face-down card. */
const cards: readonly (Card | null)[] = ["AS", "KH", "TD", "7C", "2S", null];

export const cardsPreview: PreviewPanel = {
  width: 272,
  paint(canvas, left, look) {
    paintFelt(canvas, { x: left, y: 12, width: 260, height: 452 }, themeOf(look));
    for (const [place, card] of cards.entries()) {
      const box = cardBox(
        { x: left + 30 + (place % 2) * 108, y: 32 + Math.floor(place / 2) * 141 },
        cardWidths.medium,
      );
      if (card === null) paintBack(canvas, box, look);
      else paintCard(canvas, card, box, look, "hand");
    }
  },
};

function drawFirstDeal(): Buffer {
  const setup = { rules: defaultRules, players: [null, null], turnSeconds: null };
  const view = kasino.view(kasino.start(setup, { seats: 2, seed: "sample", at: 0 }), 0);
  const marks = {
    labels: { seats: [], took: "", trailed: "" },
    playable: view.hand.filter((card) => card !== null),
  };
  return drawTable(view, marks, defaultAppearance);
}

function paintDeck(width: number): void {
  const box = cardBox({ x: 0, y: 0 }, width);
  const canvas = new Canvas(box, 0);
  for (const card of fullDeck) paintCard(canvas, card, box, defaultAppearance, "hand");
}

export const sampleTables = [
  drawFirstDeal,
  ...Object.values(cardWidths).map((width) => () => paintDeck(width)),
];
