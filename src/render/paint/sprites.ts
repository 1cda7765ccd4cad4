import { createRequire } from "node:module";
import { LRUCache } from "lru-cache";
import type { Box, Dimensions } from "./geometry.ts";
import { fullCoverage } from "./palette.ts";

/**
 * How much ink each pixel of a drawing gets, cropped to the box that has any. A sprite has no
 * colour, so every theme shares it, and a palette never seen before costs nothing.
 */
export interface Sprite extends Box {
  readonly coverage: Uint8Array;
}

const require = createRequire(import.meta.url);
const bytesForBookkeeping = 512;
/** Anything fainter rounds to no ink. */
const faintestAlpha = Math.ceil(0xff / fullCoverage / 2);

export const spriteCache = new LRUCache<string, Sprite>({
  maxSize: 4 * 1024 * 1024,
  sizeCalculation: (sprite) => sprite.coverage.length + bytesForBookkeeping,
});

const blank: Sprite = { x: 0, y: 0, width: 0, height: 0, coverage: new Uint8Array(0) };
/** Set only during `spritesMissingFrom`. */
let missing: Map<string, () => Sprite> | null = null;

/** Draws a picture with blanks for the sprites that are not cached, and gives a function to make each of those. */
export function spritesMissingFrom(drawPicture: () => unknown): (() => Sprite)[] {
  missing = new Map();
  try {
    drawPicture();
    return [...missing].map(
      ([key, draw]) =>
        () =>
          cachedSprite(key, draw),
    );
  } finally {
    missing = null;
  }
}

export function cachedSprite(key: string, draw: () => Sprite): Sprite {
  const known = spriteCache.get(key);
  if (known !== undefined) return known;
  if (missing !== null) {
    missing.set(key, draw);
    return blank;
  }
  const sprite = draw();
  spriteCache.set(key, sprite);
  return sprite;
}

/**
 * resvg takes 8 MB, so it is loaded late. To tell glibc from musl, it asks Node for a diagnostic report, which
 * blocks until every worker thread has answered, and by default looks up the name of every socket's peer.
 */
export function loadResvg(): typeof import("@resvg/resvg-js") {
  Object.assign(process.report, { excludeNetwork: true });
  return require("@resvg/resvg-js");
}

/** `markup` is the inside of an SVG whose units are pixels. */
export function rasterise(markup: string, { width, height }: Dimensions, fontFiles: string[] = []): Sprite {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"
    stroke-linecap="round" stroke-linejoin="round">${markup}</svg>`;
  const { Resvg } = loadResvg();
  const { pixels } = new Resvg(svg, {
    font: { loadSystemFonts: false, fontFiles },
    logLevel: "off",
  }).render();
  return cropped(pixels, width);
}

/** A first picture needs dozens of sprites before V8 has compiled this, so empty pixels take the fewest steps. */
function cropped(rgba: Uint8Array, stride: number): Sprite {
  const whole = new Uint8Array(rgba.length / 4);
  let [left, top, right, bottom] = [stride, whole.length, 0, 0];
  for (let at = 3; at < rgba.length; at += 4) {
    const alpha = rgba[at] ?? 0;
    if (alpha < faintestAlpha) continue;
    const place = at >> 2;
    const column = place % stride;
    whole[place] = Math.round((alpha * fullCoverage) / 0xff);
    if (column < left) left = column;
    if (column >= right) right = column + 1;
    bottom = (place - column) / stride + 1;
    if (bottom <= top) top = bottom - 1;
  }
  const [width, height] = [Math.max(0, right - left), Math.max(0, bottom - top)];
  const coverage = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const start = (top + row) * stride + left;
    coverage.set(whole.subarray(start, start + width), row * width);
  }
  return { x: left, y: top, width, height, coverage };
}
