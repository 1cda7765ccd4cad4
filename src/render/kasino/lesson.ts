import type { Card } from "../../games/kasino/cards.ts";
import { defaultRules, type HouseRules } from "../../games/kasino/house-rules.ts";
import type { LessonPage } from "../../games/kasino/lessons.ts";
import type { Appearance } from "../appearance.ts";
import { Canvas } from "../paint/canvas.ts";
import { type Box, boxAround, centreOf, inset, moved } from "../paint/geometry.ts";
import { paintText } from "../paint/lettering.ts";
import { encodePng } from "../paint/png.ts";
import { type Art, paintArt, stroked } from "../paint/shapes.ts";
import { arrow } from "../symbols.ts";
import { type Theme, themeOf } from "../theme.ts";
import { cabin } from "./art.ts";
import {
  type CardPlace,
  cardBox,
  cardHeight,
  paintBack,
  paintCard,
  paintCardOutline,
  paintEmptySlot,
} from "./cards.ts";
import { paintFelt } from "./table.ts";

/** One thing in a row. It is painted in a box of its own width, as high as a card. */
interface Figure {
  readonly width: number;
  paint(canvas: Canvas, box: Box, look: Appearance, theme: Theme): void;
}

const picture = { width: 720, height: 460 };
const cardWidth = 104;
const spacing = 12;

function card(shown: Card, place: CardPlace, ringed: boolean): Figure {
  return {
    width: cardWidth,
    paint(canvas, box, look, { felt }): void {
      paintCard(canvas, shown, box, look, place);
      if (ringed) paintCardOutline(canvas, box, felt.accent);
    },
  };
}

const held = (shown: Card): Figure => card(shown, "hand", false);
const played = (shown: Card): Figure => card(shown, "hand", true);
const lying = (shown: Card): Figure => card(shown, "table", false);
const taken = (shown: Card): Figure => card(shown, "table", true);

function sign(text: string, tone: "text" | "accent" = "text"): Figure {
  return {
    width: 30 * text.length,
    paint: (canvas, box, _, { felt }) =>
      paintText(canvas, text, centreOf(box), { size: 48, colour: felt[tone] }),
  };
}

function blank(width: number): Figure {
  return { width, paint: () => {} };
}

function symbol(art: Art, width: number, tone: "text" | "accent"): Figure {
  return {
    width,
    paint: (canvas, box, _, { felt }) => paintArt(canvas, art, boxAround(centreOf(box), width), felt[tone]),
  };
}

const upArrow: Art = `<g transform="rotate(-90 50 50)">${arrow}</g>`;
const to = symbol(arrow, 56, "text");
const branch = symbol(stroked("M8 6 V50 H86 M58 22 L86 50 L58 78", 13), 56, "text");
const sweep = symbol(cabin, 88, "accent");
const gap = blank(8);
const points = (count: number): Figure => sign(`+${count}`, "accent");

const emptyTable: Figure = {
  width: cardWidth,
  paint: (canvas, box, _, { felt }) => paintEmptySlot(canvas, box, felt.muted),
};

/** A pile of cards, where null is face down. */
function stack(cards: readonly (Card | null)[]): Figure {
  const step = 6;
  return {
    width: cardWidth + (cards.length - 1) * step,
    paint(canvas, box, look): void {
      for (const [layer, shown] of cards.entries()) {
        const place = moved(cardBox(box, cardWidth), layer * step, 0);
        if (shown === null) paintBack(canvas, place, look);
        else paintCard(canvas, shown, place, look);
      }
    },
  };
}

const lessons: Readonly<Record<Exclude<LessonPage, "scoring">, readonly (readonly Figure[])[]>> = {
  turn: [
    [lying("3D"), lying("8C"), lying("QH"), taken("5S")],
    [held("9H"), held("JC"), held("4D"), symbol(upArrow, cardWidth, "accent")],
  ],
  capture: [
    [played("8H"), to, lying("8C")],
    [played("9S"), to, lying("5D"), sign("+"), lying("4C"), sign("=9", "accent")],
  ],
  groups: [
    [played("KS"), to, lying("KH"), sign("=13", "accent"), blank(146)],
    [blank(cardWidth), branch, lying("7C"), sign("+"), lying("6D"), sign("=13", "accent")],
  ],
  special: [
    [
      held("AH"),
      sign("14", "accent"),
      gap,
      held("2S"),
      sign("15", "accent"),
      gap,
      held("TD"),
      sign("16", "accent"),
    ],
    [played("AH"), to, lying("9C"), sign("+"), lying("5D"), sign("=14", "accent")],
  ],
  laisto: [
    [played("7H"), to, taken("7C"), gap, taken("3S"), sign("+"), taken("4D")],
    [blank(cardWidth), branch, taken("2H"), sign("+"), taken("5C"), blank(124)],
  ],
  pairs: [
    [
      sign("A1", "accent"),
      stack([null]),
      sign("+"),
      stack([null]),
      sign("A2", "accent"),
      to,
      stack(["3S", "8H", "AD"]),
    ],
    [
      sign("B1", "accent"),
      stack([null]),
      sign("+"),
      stack([null]),
      sign("B2", "accent"),
      to,
      stack(["9C", "4D", "2S"]),
    ],
  ],
  sweep: [
    [played("QC"), to, lying("8H"), sign("+"), lying("4S"), sign("=12", "accent")],
    [emptyTable, sign("="), sweep, points(1)],
  ],
};

function scoringLesson(rules: HouseRules): Figure[][] {
  const forSpades = rules.twoPointMajority === "spades" ? 2 : 1;
  return [
    [lying("TD"), points(2), gap, lying("2S"), points(1), gap, lying("AC"), points(1)],
    [
      stack(["3S", "4S", "6S", "7S"]),
      points(forSpades),
      gap,
      stack([null, null, null, null]),
      points(3 - forSpades),
      ...(rules.sweeps === "none" ? [] : [gap, sweep, points(1)]),
    ],
  ];
}

/** A page of "How to play" as a PNG. It has no words, so it serves every language. */
export function drawLesson(page: LessonPage, look: Appearance, rules: HouseRules = defaultRules): Buffer {
  const theme = themeOf(look);
  const canvas = new Canvas(picture, theme.page.ground);
  paintFelt(canvas, inset(canvas, 12), theme);
  const height = cardHeight(cardWidth);
  const lines = page === "scoring" ? scoringLesson(rules) : lessons[page];
  for (const [line, figures] of lines.entries()) {
    const rowWidth = figures.reduce((sum, { width }) => sum + width + spacing, -spacing);
    let x = Math.floor((picture.width - rowWidth) / 2);
    for (const figure of figures) {
      figure.paint(canvas, { x, y: 60 + line * (height + 48), width: figure.width, height }, look, theme);
      x += figure.width + spacing;
    }
  }
  return encodePng(canvas);
}
