import { Resvg } from "@resvg/resvg-js";
import { LRUCache } from "lru-cache";
import type { Box, Extent } from "./geometry.ts";
import { fullCoverage } from "./palette.ts";

/**
 * How much ink each pixel of a drawing gets, cropped to the box that has any. A sprite has no
 * colour, so every theme shares it, and a palette never seen before costs nothing.
 */
export interface Sprite extends Box {
  readonly coverage: Uint8Array;
}

const bytesForBookkeeping = 512;

export const spriteCache = new LRUCache<string, Sprite>({
  maxSize: 4 * 1024 * 1024,
  sizeCalculation: (sprite) => sprite.coverage.length + bytesForBookkeeping,
});

export function cachedSprite(key: string, draw: () => Sprite): Sprite {
  const known = spriteCache.get(key);
  if (known !== undefined) return known;
  const sprite = draw();
  spriteCache.set(key, sprite);
  return sprite;
}

/** `markup` is the inside of an SVG whose units are pixels. */
export function rasterise(markup: string, { width, height }: Extent, fontFiles: string[] = []): Sprite {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"
    stroke-linecap="round" stroke-linejoin="round">${markup}</svg>`;
  const { pixels } = new Resvg(svg, {
    font: { loadSystemFonts: false, fontFiles },
    logLevel: "off",
  }).render();
  const coverage = new Uint8Array(width * height);
  for (let place = 0; place < coverage.length; place++) {
    coverage[place] = Math.round(((pixels[place * 4 + 3] ?? 0) * fullCoverage) / 0xff);
  }
  return cropped(coverage, width);
}

function cropped(whole: Uint8Array, stride: number): Sprite {
  let [left, top, right, bottom] = [stride, whole.length, 0, 0];
  for (let place = 0; place < whole.length; place++) {
    if (whole[place] === 0) continue;
    left = Math.min(left, place % stride);
    right = Math.max(right, (place % stride) + 1);
    bottom = Math.floor(place / stride) + 1;
    top = Math.min(top, bottom - 1);
  }
  const [width, height] = [Math.max(0, right - left), Math.max(0, bottom - top)];
  const coverage = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const start = (top + row) * stride + left;
    coverage.set(whole.subarray(start, start + width), row * width);
  }
  return { x: left, y: top, width, height, coverage };
}
