import { type Card, fullDeck } from "../../games/kasino/cards.ts";
import { kasino } from "../../games/kasino/game.ts";
import { defaultRules } from "../../games/kasino/house-rules.ts";
import { cardsIn } from "../../games/kasino/round.ts";
import { defaultLook } from "../look.ts";
import { Canvas } from "../paint/canvas.ts";
import { black } from "../paint/colour.ts";
import type { PreviewPanel } from "../preview.ts";
import { themeOf } from "../theme.ts";
import { cardBox, cardWidths, paintBack, paintCard } from "./cards.ts";
import { drawTable } from "./picture.ts";
import { paintFelt } from "./table.ts";

// Cards that belong to no match: for the settings' preview, and for warming up.

/** Null is a back. */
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

export function warmUpTables(): void {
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
