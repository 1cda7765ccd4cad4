import { type Art, disc, stroked } from "../../src/render/paint/art.ts";

// Kept apart from picture.ts, which needs Node, so that the page can draw the same art.

export const stickArt: Art = stroked("M50 20V92", 9) + disc(50, 16, 10);
