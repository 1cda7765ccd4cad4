import { disc, filled, stroked } from "../paint/art.ts";

export const mineColour = 0x12151c;
export const flagColour = 0xf5222d;
export const blastColour = 0xffe08a;

const cloth = "M35 19 L76 37 L35 55 Z";
export const flagCloth = filled(cloth, 2);
/** The pole, and a hem that shows the cloth on any colour. */
export const flagFrame = filled(cloth, 12) + stroked("M32 19 V73", 8) + stroked("M23 75 H47", 9);

export const mineBody = disc(50, 49, 25) + stroked("M50 15 V83 M16 49 H84 M26 25 L74 73 M74 25 L26 73", 8);
export const mineGlint = disc(41, 40, 7);
export const blast = filled(
  "M50 4 L60 21 L79 11 L77 32 L96 38 L82 52 L93 70 L72 73 L68 93 L51 81 L33 94 L28 73 L7 71 L18 52 L4 37 L23 32 L21 11 L40 21 Z",
);

export const cross = stroked("M22 20 L78 74 M78 20 L22 74", 9);
export const target = `<circle cx="50" cy="47" r="25" fill="none" stroke="#000" stroke-width="10"/>${disc(50, 47, 10)}`;

export const lastMoveCorners = stroked("M9 30 V9 H30 M70 9 H91 V30 M91 70 V91 H70 M30 91 H9 V70", 8);

export const bevelLight = filled("M0 0 H100 L88 12 H12 V88 L0 100 Z");
export const bevelShade = filled("M100 100 H0 L12 88 H88 V12 L100 0 Z");
