import { type Card, pointsOf } from "../../games/kasino/cards.ts";
import type { PlayedCard } from "../../games/kasino/types.ts";
import type { Canvas } from "../paint/canvas.ts";
import { type Box, boxAround, centreOf } from "../paint/geometry.ts";
import { paintText } from "../paint/lettering.ts";
import { paintArt } from "../paint/shapes.ts";
import { cabin } from "./art.ts";
import { cardBox, cardWidths, paintCard } from "./cards.ts";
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

/** Reads as "Computer K♠ took 7♠ 6♥", with a cabin after a sweep. */
function paintPlay(canvas: Canvas, played: PlayedCard, line: Box, scene: TableScene): void {
  const { marks, look, theme } = scene;
  const { y } = centreOf(line);
  let x = line.x + 16;
  const write = (text: string, colour: number): void => {
    x += paintText(canvas, text, { x, y }, { size: 26, colour, align: "left", mostWidth: 150 }) + wordGap;
  };
  const show = (card: Card): void => {
    paintCard(canvas, card, cardBox({ x, y: line.y + 2 }, cardWidths.small), look);
    x += pitch;
  };

  write(marks.labels.seats[played.seat] ?? "", theme.page.text);
  show(played.play);
  x += wordGap - 4;
  write(played.take.length === 0 ? marks.labels.trailed : marks.labels.took, theme.page.muted);
  const room = Math.floor((line.x + line.width - x) / pitch) - (played.sweep === null ? 0 : 1);
  const shown = played.take.length <= room ? played.take : mostValuable(played.take, room - 1);
  shown.forEach(show);
  if (shown.length < played.take.length) write(`+${played.take.length - shown.length}`, theme.page.text);
  if (played.sweep !== null) {
    const colour = played.sweep === "scored" ? theme.page.accent : theme.page.muted;
    paintArt(canvas, cabin, boxAround({ x: x + pitch / 2, y }, 44), colour);
  }
}

function mostValuable(cards: readonly Card[], count: number): Card[] {
  return cards.toSorted((a, b) => pointsOf(b) - pointsOf(a)).slice(0, count);
}
