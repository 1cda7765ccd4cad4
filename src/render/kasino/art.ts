import type { Rank, Suit } from "../../games/kasino/cards.ts";
import type { CardBack, DeckStyle } from "../appearance.ts";
import { type Art, disc, filled, stroked } from "../paint/art.ts";
import type { Colour } from "../paint/colour.ts";

const ink = { black: 0x16181f, red: 0xcf1b2b, blue: 0x1259d6, green: 0x0d7a36 };

export const suitColours: Readonly<Record<DeckStyle, Readonly<Record<Suit, Colour>>>> = {
  "two-colour": { S: ink.black, H: ink.red, D: ink.red, C: ink.black },
  "four-colour": { S: ink.black, H: ink.red, D: ink.blue, C: ink.green },
};

export const cardInks = { text: ink.black, edge: 0x5d6474, gold: 0xdb9a00, badge: 0xffd449 } as const;

const stem = filled("M50 56 C50 78 44 89 34 96 H66 C56 89 50 78 50 56 Z");

export const suitArt: Readonly<Record<Suit, Art>> = {
  S: filled("M50 2 C62 22 94 38 94 60 C94 83 62 88 50 65 C38 88 6 83 6 60 C6 38 38 22 50 2 Z") + stem,
  H: filled("M50 95 C38 75 4 57 4 31 C4 3 42 -2 50 27 C58 -2 96 3 96 31 C96 57 62 75 50 95 Z"),
  D: filled("M50 2 Q67 29 89 50 Q67 71 50 98 Q33 71 11 50 Q33 29 50 2 Z", 2),
  C: disc(50, 25, 22) + disc(24, 60, 22) + disc(76, 60, 22) + disc(50, 52, 12) + stem,
};

/** A feathered cap, a coronet and a crown. */
export const courtArt: Readonly<Partial<Record<Rank, Art>>> = {
  J:
    filled("M10 80 C10 40 70 34 80 80 Z", 4) +
    filled("M56 44 C56 20 76 10 96 10 C94 32 82 44 56 44 Z") +
    stroked("M8 84 H92", 10),
  Q:
    filled("M20 86 L10 44 Q36 66 50 28 Q64 66 90 44 L80 86 Z", 4) +
    disc(10, 34, 9) +
    disc(50, 17, 10) +
    disc(90, 34, 9),
  K: filled("M14 70 L6 22 L31 46 L50 12 L69 46 L94 22 L86 70 Z", 5) + stroked("M16 86 H84", 11),
};

/** A sweep is a mökki: a log cabin. */
export const cabin: Art =
  stroked("M7 48 L50 13 L93 48", 11) +
  filled("M68 12 H80 V34 L68 26 Z") +
  filled("M18 54 L50 28 L82 54 V92 H60 V62 H40 V92 H18 Z");

export const pile: Art = filled("M14 28 H54 V90 H14 Z", 10) + stroked("M36 9 H75 V72", 10);

/** The two teams' colours. Blue and orange are told apart with any colour vision. */
export const sideColours: readonly Colour[] = [0x3f9be8, 0xf08a1c];

interface BackArt {
  readonly ground: Colour;
  /** The layers of a card back, bottom first, on a sheet of 100 by 140. */
  readonly layers: readonly (readonly [Art, Colour])[];
}

function repeated(count: number, draw: (step: number) => Art): Art {
  return Array.from({ length: count }, (_, step) => draw(step)).join("");
}

function diamond(x: number, y: number, radius: number): Art {
  return filled(
    `M${x} ${y - radius * 1.2} L${x + radius} ${y} L${x} ${y + radius * 1.2} L${x - radius} ${y} Z`,
  );
}

function spruce(x: number, y: number, scale: number): Art {
  const outline = "M0 -30 L11 -12 H6 L16 4 H9 L21 22 H3 V30 H-3 V22 H-21 L-9 4 H-16 L-6 -12 H-11 Z";
  return `<g transform="translate(${x} ${y}) scale(${scale})">${filled(outline, 1)}</g>`;
}

function sparkle(x: number, y: number, radius: number): Art {
  const bend = (toX: number, toY: number): string => `Q${x} ${y} ${toX} ${toY}`;
  const sides = [bend(x + radius, y), bend(x, y + radius), bend(x - radius, y), bend(x, y - radius)];
  return filled(`M${x} ${y - radius} ${sides.join(" ")} Z`, 1);
}

export const backArt: Readonly<Record<CardBack, BackArt>> = {
  lattice: {
    ground: 0xa8222e,
    layers: [
      [repeated(20, (step) => diamond(20 + (step % 4) * 20, 22 + Math.floor(step / 4) * 24, 10)), 0xd4505a],
      [repeated(12, (step) => diamond(30 + (step % 3) * 20, 34 + Math.floor(step / 3) * 24, 4)), 0xffe9c7],
    ],
  },
  forest: {
    ground: 0x14472f,
    layers: [
      [spruce(29, 62, 0.85) + spruce(71, 58, 0.85), 0x2f8a58],
      [spruce(50, 90, 1.25) + disc(50, 26, 8), 0xcdeec0],
    ],
  },
  lake: {
    ground: 0x1a5aa6,
    layers: [
      [repeated(4, (step) => stroked(`M14 ${76 + step * 15} q9 -9 18 0 t18 0 t18 0 t18 0`, 5)), 0x9ed4ff],
      [
        filled("M26 62 A24 24 0 0 1 74 62 Z") + stroked("M50 18 V28 M22 30 L28 37 M78 30 L72 37", 5),
        0xffd45e,
      ],
    ],
  },
  night: {
    ground: 0x2a2160,
    layers: [
      [sparkle(26, 26, 11) + sparkle(76, 34, 7) + sparkle(74, 114, 11) + sparkle(25, 110, 7), 0xb9aef5],
      [filled("M54 42 A28 28 0 1 0 78 80 A23 23 0 0 1 54 42 Z"), 0xffe39a],
    ],
  },
};
