import { Canvas } from "../paint/canvas.ts";
import { black, mix } from "../paint/colour.ts";
import { type Box, centreOf, inset, moved } from "../paint/geometry.ts";
import { paintText } from "../paint/lettering.ts";
import type { Palette } from "../paint/palette.ts";
import { paintRounded } from "../paint/shapes.ts";
import type { Theme } from "../theme.ts";
import { paintBack, paintBlank, paintCard, paintCardOutline, paintEmptySlot, paintTick } from "./cards.ts";
import { deckBox, tableSlots } from "./layout.ts";
import { captureLabel } from "./overlays.ts";
import { paintPlays } from "./plays.ts";
import { leftoversOf, type TableScene } from "./scene.ts";
import { paintSeat } from "./seats.ts";

export function tableCanvas(scene: TableScene, palette?: Palette): Canvas {
  const canvas = new Canvas(scene.layout, scene.theme.page.ground, palette);
  for (const seat of scene.view.seats.keys()) paintSeat(canvas, seat, scene);
  paintPlays(canvas, scene);
  paintFelt(canvas, scene.layout.felt, scene.theme);
  if (scene.view.rules.variant === "laisto") paintVariant(canvas, scene);
  paintTableCards(canvas, scene);
  if (leftoversOf(scene.view) === null) paintDeck(canvas, scene);
  else paintLeftovers(canvas, scene);
  return canvas;
}

export function paintFelt(canvas: Canvas, box: Box, { felt }: Theme): void {
  paintRounded(canvas, box, 24, mix(felt.ground, black, 0.25));
  paintRounded(canvas, inset(box, 4), 20, felt.ground);
}

function paintVariant(canvas: Canvas, { marks, theme, layout }: TableScene): void {
  const { x } = centreOf(deckBox(layout.felt));
  for (const [line, words] of (marks.labels.laisto ?? []).entries()) {
    const lettering = { size: line === 0 ? 28 : 20, colour: theme.felt.text, mostWidth: 100 };
    paintText(canvas, words, { x, y: layout.felt.y + 32 + line * 26 }, lettering);
  }
}

function paintTableCards(canvas: Canvas, { view, marks, look, theme, layout, lifted }: TableScene): void {
  const cards = leftoversOf(view)?.cards ?? view.table;
  for (const [place, box] of tableSlots(layout.felt, cards.length).entries()) {
    const card = cards[place];
    if (card === undefined || lifted.includes(card)) continue;
    paintCard(canvas, card, box, look);
    if (marks.picked?.includes(card)) {
      paintCardOutline(canvas, box, theme.felt.accent);
      paintTick(canvas, box, theme.felt);
    }
  }
}

/** The stack is as thick as the deals left in it. */
function paintDeck(canvas: Canvas, { view, look, theme, layout }: TableScene): void {
  const box = deckBox(layout.felt);
  const layers = view.dealsInRound - view.deal;
  for (let layer = layers - 1; layer > 0; layer--) paintBlank(canvas, moved(box, 0, 3 * layer));
  if (view.deckSize > 0) paintBack(canvas, box, look);
  else paintEmptySlot(canvas, box, mix(theme.felt.ground, theme.felt.text, 0.3));
  const below = { x: centreOf(box).x, y: box.y + box.height + 38 };
  paintText(canvas, `${view.deckSize}`, below, { size: 30, colour: theme.felt.text });
}

/** In the empty deck's place, says who took the cards that are still shown on the felt. */
function paintLeftovers(canvas: Canvas, { view, marks, theme, layout }: TableScene): void {
  const leftovers = leftoversOf(view);
  if (leftovers === null || leftovers.cards.length === 0) return;
  const { x } = centreOf(deckBox(layout.felt));
  const { y } = centreOf(layout.felt);
  const lettering = { size: 26, colour: theme.felt.text, mostWidth: 100 };
  paintText(canvas, marks.labels.seats[leftovers.seat] ?? "", { x, y: y - 16 }, lettering);
  paintText(canvas, captureLabel(marks.labels, leftovers.seat === view.seat), { x, y: y + 16 }, lettering);
}
