import { type Card, pointsOf } from "../../games/kasino/cards.ts";
import type { PlayedCard } from "../../games/kasino/types.ts";
import type { Canvas } from "../paint/canvas.ts";
import type { Colour } from "../paint/colour.ts";
import { type Box, boxAround, centreOf } from "../paint/geometry.ts";
import { paintText, type TextStyle, textWidth } from "../paint/lettering.ts";
import { paintArt } from "../paint/shapes.ts";
import { cabin } from "./art.ts";
import { cardBox, cardWidths, paintCard } from "./cards.ts";
import { captureLabel } from "./overlays.ts";
import type { TableScene } from "./scene.ts";

const pitch = cardWidths.small + 4;
const wordGap = 12;

/** Seats play in turn, so the last plays, one for each other seat, are all those since the viewer's own. */
export function paintPlays(canvas: Canvas, scene: TableScene): void {
  const { plays: lines } = scene.layout;
  const latest = scene.view.history.slice(-lines.length);
  for (const [place, line] of lines.entries()) {
    const played = latest[place];
    if (played !== undefined) paintPlay(canvas, played, line, scene);
  }
}

/** Reads as "Bot K♠ took 7♠ 6♥", with a cabin after a sweep. */
function paintPlay(canvas: Canvas, played: PlayedCard, line: Box, scene: TableScene): void {
  const { view, marks, look, theme } = scene;
  const { y } = centreOf(line);
  const name = wording(theme.page.text);
  const names = marks.labels.seats.slice(0, view.seats.length);
  let x = line.x + 16;
  paintText(canvas, names[played.seat] ?? "", { x, y }, name);
  x += Math.max(0, ...names.map((label) => textWidth(label, name))) + wordGap;
  paintCard(canvas, played.play, cardBox({ x, y: line.y + 2 }, cardWidths.small), look);
  x += cardWidths.small + wordGap;
  const verb =
    played.take.length === 0 ? marks.labels.trailed : captureLabel(marks.labels, played.seat === view.seat);
  x += paintText(canvas, verb, { x, y }, wording(theme.page.muted)) + wordGap;
  paintCapturedCards(canvas, played, { ...line, x, width: line.x + line.width - x }, scene);
}

/** Where the cards do not all fit, those that score come first and the rest are counted. */
function paintCapturedCards(
  canvas: Canvas,
  { take, sweep }: PlayedCard,
  box: Box,
  { look, theme }: TableScene,
): void {
  const room = Math.floor(box.width / pitch) - (sweep === null ? 0 : 1);
  const shown = take.length <= room ? take : mostValuable(take, room - 1);
  const slot = (place: number): Box => cardBox({ x: box.x + place * pitch, y: box.y + 2 }, cardWidths.small);
  for (const [place, card] of shown.entries()) paintCard(canvas, card, slot(place), look);
  if (shown.length < take.length) {
    const lettering = { size: 26, colour: theme.page.text, mostWidth: cardWidths.small };
    paintText(canvas, `+${take.length - shown.length}`, centreOf(slot(shown.length)), lettering);
  }
  if (sweep === null) return;
  const colour = sweep === "scored" ? theme.page.accent : theme.page.muted;
  paintArt(canvas, cabin, boxAround(centreOf(slot(Math.min(take.length, room))), 44), colour);
}

function wording(colour: Colour): TextStyle {
  return { size: 26, colour, align: "left", mostWidth: 150 };
}

function mostValuable(cards: readonly Card[], count: number): Card[] {
  return cards.toSorted((a, b) => pointsOf(b) - pointsOf(a)).slice(0, count);
}
