import {
  type Card,
  handValue,
  pointsOf,
  rankName,
  rankOf,
  suitOf,
  tableValue,
} from "../../games/kasino/cards.ts";
import type { Appearance } from "../appearance.ts";
import type { Canvas } from "../paint/canvas.ts";
import { type Colour, white } from "../paint/colour.ts";
import { type Box, boxAround, inset, type PixelPoint, positionIn } from "../paint/geometry.ts";
import { paintText } from "../paint/lettering.ts";
import { paintArt, paintOutline, paintRounded } from "../paint/shapes.ts";
import { star, tick } from "../symbols.ts";
import type { Surface } from "../theme.ts";
import { backArt, cardInks, courtArt, suitArt, suitColours } from "./art.ts";

/** Where a card is decides what it is worth, and so which value it shows. */
export type CardPlace = "hand" | "table";

/** The sizes that nearly every picture uses. */
export const cardWidths = { large: 110, medium: 92, small: 48 } as const;

/** A narrower card has room only for its rank and suit. */
const leastDetailedWidth = 72;

export function cardHeight(width: number): number {
  return Math.round(width * 1.4);
}

export function cardBox({ x, y }: PixelPoint, width: number): Box {
  return { x, y, width, height: cardHeight(width) };
}

function radiusOf(box: Box): number {
  return Math.round(box.width / 10);
}

export function paintBlank(canvas: Canvas, box: Box): void {
  paintRounded(canvas, box, radiusOf(box), cardInks.edge);
  paintRounded(canvas, inset(box, 1), radiusOf(box) - 1, white);
}

export function paintCard(
  canvas: Canvas,
  card: Card,
  box: Box,
  look: Appearance,
  place: CardPlace = "table",
): void {
  const colour = suitColours[look.deck][suitOf(card)];
  const rank = rankName(card);
  const share = (part: number): number => Math.round(box.width * part);
  paintBlank(canvas, box);
  if (box.width < leastDetailedWidth) {
    paintText(canvas, rank, positionIn(box, 0.5, 0.27), { size: share(0.68), colour });
    paintArt(canvas, suitArt[suitOf(card)], boxAround(positionIn(box, 0.5, 0.73), share(0.58)), colour);
    return;
  }
  paintText(canvas, rank, positionIn(box, 0.09, 0.21), { size: share(0.5), colour, align: "left" });
  paintArt(canvas, suitArt[suitOf(card)], boxAround(positionIn(box, 0.68, 0.59), share(0.52)), colour);
  paintEmblems(canvas, card, box);
  paintValue(canvas, card, box, place);
}

/** A star for each point that the card scores, or a court card's headgear. */
function paintEmblems(canvas: Canvas, card: Card, box: Box): void {
  const court = courtArt[rankOf(card)];
  if (court !== undefined) {
    paintArt(
      canvas,
      court,
      boxAround(positionIn(box, 0.75, 0.19), Math.round(box.width * 0.32)),
      cardInks.gold,
    );
  }
  for (let point = 0; point < pointsOf(card); point++) {
    const spot = positionIn(box, 0.83, 0.12 + point * 0.16);
    paintArt(canvas, star, boxAround(spot, Math.round(box.width * 0.22)), cardInks.gold);
  }
}

/** Paints a card's value where it differs from its rank: small for a letter, on a badge for 14, 15 and 16. */
function paintValue(canvas: Canvas, card: Card, box: Box, place: CardPlace): void {
  const value = place === "hand" ? handValue(card) : tableValue(card);
  const share = (part: number): number => Math.round(box.width * part);
  if (value !== tableValue(card)) {
    const spot = positionIn(box, 0.27, 0.86);
    paintRounded(canvas, boxAround(spot, share(0.44), share(0.3)), share(0.08), cardInks.badge);
    paintText(canvas, `${value}`, spot, { size: share(0.28), colour: cardInks.text });
  } else if (/[AJQK]/.test(rankOf(card))) {
    paintText(canvas, `${value}`, positionIn(box, 0.1, 0.87), {
      size: share(0.23),
      colour: cardInks.edge,
      align: "left",
    });
  }
}

export function paintBack(canvas: Canvas, box: Box, look: Appearance): void {
  const { ground, layers } = backArt[look.back];
  const border = Math.max(2, Math.round(box.width / 20));
  paintBlank(canvas, box);
  paintRounded(canvas, inset(box, border), Math.max(1, radiusOf(box) - border + 1), ground);
  for (const [art, colour] of layers) paintArt(canvas, art, box, colour);
}

/** A line around a card, standing a little clear of it. */
export function paintCardOutline(canvas: Canvas, box: Box, colour: Colour): void {
  const thickness = box.width < leastDetailedWidth ? 4 : 5;
  const reach = box.width < leastDetailedWidth ? 2 : thickness + 1;
  paintOutline(canvas, inset(box, -reach), { radius: radiusOf(box) + reach, thickness }, colour);
}

/** A badge on a card's lower corner, where it hides neither rank nor suit. */
export function paintTick(canvas: Canvas, box: Box, { accent, ground }: Surface): void {
  const radius = Math.max(10, Math.round(box.width / 6));
  const badge = boxAround(positionIn(box, 0.9, 0.93), 2 * radius);
  paintRounded(canvas, badge, radius, accent);
  paintArt(canvas, tick, badge, ground);
}

export function paintEmptySlot(canvas: Canvas, box: Box, colour: Colour): void {
  paintOutline(canvas, box, { radius: radiusOf(box), thickness: 2 }, colour);
}
