import type { Seat } from "../../games/contract.ts";
import type { KasinoView } from "../../games/kasino/types.ts";
import { type Box, type Dimensions, inset } from "../paint/geometry.ts";
import { cardBox, cardHeight, cardWidths } from "./cards.ts";

/** From the top: the other seats, the latest plays, the felt, and the viewer's own seat. */
export interface TableLayout extends Dimensions {
  /** By seat. */
  readonly seats: readonly Box[];
  /** The viewer's seat, or seat 0 for a spectator. */
  readonly nearSeat: Seat;
  /** The near seat has room for a hand. */
  readonly showsHand: boolean;
  /** One line for each seat but one. */
  readonly plays: readonly Box[];
  readonly felt: Box;
}

const width = 720;
const margin = 12;
const gap = 8;
const fullWidth = width - 2 * margin;
const heights = { farSeat: 100, play: 72, felt: 364, hand: 204 };
const deckColumnWidth = 116;
const handPitch = 128;
/** Table cards use the largest of these widths that fits. The smallest fits 55 cards. */
const tableCardWidths = [cardWidths.large, cardWidths.medium, 74, 56];
const smallestCardWidth = 46;

/** The size holds through a match. Only its result leaves out a hand that is empty. */
export function tableLayout({ seats, seat, order, hand, ending }: KasinoView): TableLayout {
  const showsHand = seat !== null && (ending === null || hand.some((card) => card !== null));
  const others = seats.length - 1;
  const nearSeat = seat ?? 0;
  const band = (y: number, height: number): Box => ({ x: margin, y, width: fullWidth, height });
  const playsTop = margin + heights.farSeat + gap;
  const plays = Array.from({ length: others }, (_, line) =>
    band(playsTop + line * heights.play, heights.play),
  );
  const felt = band(playsTop + others * heights.play + gap, heights.felt);
  const near = band(felt.y + felt.height + gap, showsHand ? heights.hand : heights.farSeat);

  const farWidth = Math.floor((fullWidth + gap) / others) - gap;
  const boxes = seats.map((_, other): Box => {
    const placeInTurn = (order.indexOf(other) - order.indexOf(nearSeat) + others) % seats.length;
    const far = { x: margin + placeInTurn * (farWidth + gap), y: margin, width: farWidth };
    return other === nearSeat ? near : { ...far, height: heights.farSeat };
  });
  return { width, height: near.y + near.height + margin, seats: boxes, nearSeat, showsHand, plays, felt };
}

export function deckBox(felt: Box): Box {
  return cardBox({ x: felt.x + 22, y: felt.y + 108 }, 76);
}

export function handSlot(panel: Box, place: number): Box {
  return cardBox({ x: panel.x + panel.width - (4 - place) * handPitch, y: panel.y + 32 }, cardWidths.large);
}

/** Even rows of cards, centred on the felt beside the deck. */
export function tableSlots(felt: Box, count: number): Box[] {
  const area = inset(
    { ...felt, x: felt.x + deckColumnWidth - 12, width: felt.width - deckColumnWidth + 12 },
    6,
  );
  const cardWidth = tableCardWidths.find((size) => gridIn(area, size).room >= count) ?? smallestCardWidth;
  const { columns, across, down } = gridIn(area, cardWidth);
  const rows = Math.ceil(count / columns);
  const perRow = Math.ceil(count / rows);
  const spacing = across - cardWidth;
  return Array.from({ length: count }, (_, place) => {
    const row = Math.floor(place / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const x = area.x + Math.floor((area.width - inRow * across + spacing) / 2) + (place % perRow) * across;
    const y = area.y + Math.floor((area.height - rows * down + spacing) / 2) + row * down;
    return cardBox({ x, y }, cardWidth);
  });
}

function gridIn(
  area: Box,
  cardWidth: number,
): { columns: number; room: number; across: number; down: number } {
  const spacing = cardWidth > 60 ? Math.round(cardWidth / 6.5) : 6;
  const [across, down] = [cardWidth + spacing, cardHeight(cardWidth) + spacing];
  const columns = Math.floor(area.width / across);
  return { columns, room: columns * Math.floor(area.height / down), across, down };
}
