import { type Art, disc } from "./art.ts";
import type { Canvas } from "./canvas.ts";
import type { Colour } from "./colour.ts";
import type { Box } from "./geometry.ts";
import { cachedSprite, rasterise } from "./sprites.ts";

export { type Art, disc, filled, stroked } from "./art.ts";

export function paintArt(canvas: Canvas, art: Art, box: Box, colour: Colour): void {
  const sprite = cachedSprite(`${box.width} ${box.height} ${art}`, () =>
    rasterise(`<g transform="scale(${box.width / 100})">${art}</g>`, box),
  );
  canvas.stamp(sprite, box, colour);
}

export function paintRounded(canvas: Canvas, box: Box, radius: number, colour: Colour): void {
  const { x, y, width, height } = box;
  paintCorners(canvas, box, { radius, thickness: radius }, colour);
  canvas.fill({ x: x + radius, y, width: width - 2 * radius, height: radius }, colour);
  canvas.fill({ x, y: y + radius, width, height: height - 2 * radius }, colour);
  canvas.fill({ x: x + radius, y: y + height - radius, width: width - 2 * radius, height: radius }, colour);
}

/** The line lies inside the box, and is no thicker than the corners' radius. */
interface Outline {
  readonly radius: number;
  readonly thickness: number;
}

export function paintOutline(canvas: Canvas, box: Box, outline: Outline, colour: Colour): void {
  const { radius, thickness } = outline;
  paintCorners(canvas, box, outline, colour);
  for (const y of [box.y, box.y + box.height - thickness]) {
    canvas.fill({ x: box.x + radius, y, width: box.width - 2 * radius, height: thickness }, colour);
  }
  for (const x of [box.x, box.x + box.width - thickness]) {
    canvas.fill({ x, y: box.y + radius, width: thickness, height: box.height - 2 * radius }, colour);
  }
}

/** Each corner is a quarter of one ring, so boxes of every size share a few small sprites. */
function paintCorners(canvas: Canvas, box: Box, { radius, thickness }: Outline, colour: Colour): void {
  const ring = cachedSprite(`ring ${radius} ${thickness}`, () => {
    const circle = `<circle cx="${radius}" cy="${radius}" r="${radius - thickness / 2}"
      fill="none" stroke="#000" stroke-width="${thickness}"/>`;
    const extent = { width: 2 * radius, height: 2 * radius };
    return rasterise(thickness < radius ? circle : disc(radius, radius, radius), extent);
  });
  for (const down of [0, 1]) {
    for (const across of [0, 1]) {
      const x = box.x + across * (box.width - radius);
      const y = box.y + down * (box.height - radius);
      const quarter = { x, y, width: radius, height: radius };
      canvas.stamp(ring, { x: x - across * radius, y: y - down * radius }, colour, quarter);
    }
  }
}
