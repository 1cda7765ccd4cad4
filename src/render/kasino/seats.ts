import type { Seat } from "../../games/contract.ts";
import { isSpade } from "../../games/kasino/cards.ts";
import type { KasinoView, SeatView } from "../../games/kasino/types.ts";
import type { Canvas } from "../paint/canvas.ts";
import { type Colour, mix } from "../paint/colour.ts";
import { type Box, boxAround, moved, type PixelPoint } from "../paint/geometry.ts";
import { paintText } from "../paint/lettering.ts";
import { type Art, paintArt, paintOutline, paintRounded } from "../paint/shapes.ts";
import { pointer, star } from "../symbols.ts";
import type { Surface } from "../theme.ts";
import { cabin, pile, sideColours, suitArt } from "./art.ts";
import { cardBox, paintBack, paintCard, paintCardOutline, paintEmptySlot, paintTick } from "./cards.ts";
import { handSlot } from "./layout.ts";
import type { TableScene } from "./scene.ts";

const radius = 16;
const padding = 16;
const iconSize = 26;

interface Tally {
  readonly icon: Art;
  readonly count: number;
  readonly colour: Colour;
}

function isMarked({ ending, seats, turn }: KasinoView, seat: Seat): boolean {
  return ending ? seats[seat]?.side === ending.winner : seat === turn;
}

export function paintSeat(canvas: Canvas, seat: Seat, scene: TableScene): void {
  const { view, theme, layout } = scene;
  const [box, holder] = [layout.seats[seat], view.seats[seat]];
  if (box === undefined || holder === undefined) return;
  paintRounded(canvas, box, radius, theme.panel.ground);
  const sideColour = view.rules.teams === "pairs" ? sideColours[holder.side] : undefined;
  if (sideColour !== undefined)
    paintRounded(
      canvas,
      { x: box.x + radius, y: box.y + box.height - 10, width: box.width - 2 * radius, height: 6 },
      3,
      sideColour,
    );
  if (isMarked(view, seat)) {
    paintOutline(canvas, box, { radius, thickness: 3 }, theme.panel.accent);
  }
  if (seat === view.seat && layout.showsHand) paintOwnSeat(canvas, seat, holder, box, scene);
  else paintOtherSeat(canvas, seat, holder, box, scene);
}

function paintOwnSeat(canvas: Canvas, seat: Seat, holder: SeatView, box: Box, scene: TableScene): void {
  const { panel } = scene.theme;
  const x = box.x + padding;
  paintName(canvas, seat, { x, y: box.y + 32 }, 150, scene);
  paintScore(canvas, holder, { x, y: box.y + 82 }, 52, scene);
  const [cards, spades, sweeps] = talliesOf(holder, panel);
  paintTallies(canvas, [cards, spades], { x, y: box.y + 136 });
  paintTallies(canvas, [sweeps], { x, y: box.y + 174 });
  paintHand(canvas, box, scene);
}

/** With more opponents a panel is narrower: card backs shrink, and with three the spade count is left out. */
function paintOtherSeat(canvas: Canvas, seat: Seat, holder: SeatView, box: Box, scene: TableScene): void {
  const [cards, spades, sweeps] = talliesOf(holder, scene.theme.panel);
  const [x, right] = [box.x + padding, box.x + box.width - padding];
  if (box.width > 400) {
    paintName(canvas, seat, { x, y: box.y + 30 }, 240, scene);
    paintTallies(canvas, [cards, spades, sweeps], { x, y: box.y + 72 });
    paintOtherHand(canvas, holder, cardBox({ x: box.x + 290, y: box.y + 11 }, 56), 62, scene);
    paintScore(canvas, holder, { x: right - 112, y: box.y + 50 }, 52, scene);
    return;
  }
  const isNarrow = box.width < 300;
  paintName(canvas, seat, { x, y: box.y + 28 }, box.width - 88, scene);
  const score = { size: 38, colour: scene.theme.panel.text, align: "right" } as const;
  paintText(canvas, `${holder.total}`, { x: right, y: box.y + 28 }, score);
  paintTallies(canvas, isNarrow ? [cards, sweeps] : [cards, spades, sweeps], { x, y: box.y + 72 });
  const pitch = isNarrow ? 10 : 18;
  const first = cardBox({ x: right - 28 - (holder.handSize - 1) * pitch, y: box.y + 52 }, 28);
  paintOtherHand(canvas, holder, first, pitch, scene);
}

/** A pointer shows whose turn it is, and a star who won. */
function paintName(canvas: Canvas, seat: Seat, at: PixelPoint, room: number, scene: TableScene): void {
  const { view, marks, theme } = scene;
  const marked = isMarked(view, seat);
  const colour = marked ? theme.panel.accent : theme.panel.text;
  const indent = marked ? iconSize + 2 : 0;
  const sign = view.ending === null ? pointer : star;
  if (marked) paintArt(canvas, sign, boxAround({ x: at.x + 10, y: at.y }, iconSize), colour);
  const lettering = { size: 28, colour, align: "left", mostWidth: room - indent } as const;
  paintText(canvas, marks.labels.seats[seat] ?? "", { x: at.x + indent, y: at.y }, lettering);
}

function paintScore(canvas: Canvas, holder: SeatView, at: PixelPoint, size: number, scene: TableScene): void {
  const { text, muted } = scene.theme.panel;
  const { target } = scene.view.rules;
  const width = paintText(canvas, `${holder.total}`, at, { size, colour: text, align: "left" });
  if (target === "one-round") return;
  const after = { x: at.x + width + 6, y: at.y + 10 };
  paintText(canvas, `/${target}`, after, { size: 24, colour: muted, align: "left" });
}

function talliesOf(holder: SeatView, { muted, accent }: Surface): [Tally, Tally, Tally] {
  return [
    { icon: pile, count: holder.pile.length, colour: muted },
    { icon: suitArt.S, count: holder.pile.filter(isSpade).length, colour: muted },
    { icon: cabin, count: holder.sweeps, colour: holder.sweeps > 0 ? accent : muted },
  ];
}

function paintTallies(canvas: Canvas, tallies: readonly Tally[], { x, y }: PixelPoint): void {
  let left = x;
  for (const { icon, count, colour } of tallies) {
    paintArt(canvas, icon, boxAround({ x: left + iconSize / 2, y }, iconSize), colour);
    left += iconSize + 4;
    left += paintText(canvas, `${count}`, { x: left, y }, { size: 26, colour, align: "left" }) + 14;
  }
}

function paintOtherHand(
  canvas: Canvas,
  holder: SeatView,
  first: Box,
  pitch: number,
  { look, marks }: TableScene,
): void {
  for (let place = 0; place < holder.handSize; place++) {
    const [card, box] = [marks.otherHand?.[place], moved(first, place * pitch, 0)];
    if (card === undefined) paintBack(canvas, box, look);
    else paintCard(canvas, card, box, look, "hand");
  }
}

/** Cards that can capture are raised and ringed, until one is chosen and stands out alone. */
function paintHand(canvas: Canvas, panel: Box, { view, marks, look, theme }: TableScene): void {
  const standingOut = marks.chosen === undefined ? (marks.playable ?? []) : [marks.chosen];
  const ring = view.rules.variant === "laisto" ? theme.panel.bad : theme.panel.accent;
  for (const [place, card] of view.hand.entries()) {
    const slot = handSlot(panel, place);
    if (card === null) {
      paintEmptySlot(canvas, slot, mix(theme.panel.ground, theme.panel.text, 0.2));
      continue;
    }
    const box = standingOut.includes(card) ? moved(slot, 0, -16) : slot;
    paintCard(canvas, card, box, look, "hand");
    if (standingOut.includes(card)) paintCardOutline(canvas, box, ring);
    if (card === marks.chosen) paintTick(canvas, box, theme.panel);
  }
}
