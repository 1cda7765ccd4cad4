import type { Canvas } from "../paint/canvas.ts";
import type { Box } from "../paint/geometry.ts";
import { disc, filled, paintArt } from "../paint/shapes.ts";

export const night = { sky: 0x141c36, ground: 0x0d1222 };

const spruce = filled(
  "M50 4 L70 62 H60 L80 116 H66 L92 176 H56 V200 H44 V176 H8 L34 116 H20 L40 62 H30 Z",
  3,
);
const moon = filled("M62 8 A44 44 0 1 0 94 66 A36 36 0 0 1 62 8 Z");
const walls = filled("M14 46 L50 16 L86 46 V90 H14 Z");
const roof = filled("M2 50 L50 8 L98 50 L92 56 L50 20 L8 56 Z", 2) + filled("M68 12 H78 V32 L68 24 Z");
const lit = filled("M26 56 H46 V74 H26 Z") + filled("M58 56 H74 V90 H58 Z");

const stars = [
  [40, 118],
  [118, 176],
  [196, 104],
  [262, 132],
  [452, 112],
  [520, 150],
  [566, 96],
  [690, 196],
  [30, 232],
] as const;
/** Each by its left edge and its width. */
const farTrees = [
  [-14, 84],
  [52, 60],
  [614, 64],
  [656, 92],
] as const;

/** A red cabin among spruces at night, standing on `horizon`. */
export function paintScenery(canvas: Canvas, horizon: number): void {
  const standing = (x: number, width: number, height: number): Box => ({
    x,
    y: horizon - height,
    width,
    height,
  });
  canvas.fill({ x: 0, y: 0, width: canvas.width, height: horizon }, night.sky);
  for (const [x, y] of stars) paintArt(canvas, disc(50, 50, 40), { x, y, width: 5, height: 5 }, 0x7f8fc4);
  paintArt(canvas, moon, { x: 634, y: 104, width: 44, height: 44 }, 0xf3ead0);
  for (const [x, width] of farTrees) paintArt(canvas, spruce, standing(x, width, 2 * width), 0x1b3b43);
  const cabin = standing(10, 70, 63);
  paintArt(canvas, walls, cabin, 0xb5442e);
  paintArt(canvas, roof, cabin, 0xe9eefb);
  paintArt(canvas, lit, cabin, 0xffc53d);
}
