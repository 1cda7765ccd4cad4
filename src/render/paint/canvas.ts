import type { Colour } from "./colour.ts";
import type { Box, Extent, Spot } from "./geometry.ts";
import { fullCoverage, Palette } from "./palette.ts";
import type { Sprite } from "./sprites.ts";

/** A picture with one palette index for each pixel. */
export class Canvas implements Box {
  readonly x = 0;
  readonly y = 0;
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  readonly palette: Palette;
  /** For rows as short as a tile's, a call to `copyWithin` costs more than moving four pixels at a time. */
  readonly #words: DataView;

  /** The frames of an animation share one palette. */
  constructor({ width, height }: Extent, background: Colour, palette: Palette = new Palette()) {
    this.width = width;
    this.height = height;
    this.palette = palette;
    this.pixels = new Uint8Array(width * height).fill(palette.solid(background));
    this.#words = new DataView(this.pixels.buffer);
  }

  row(y: number): Uint8Array {
    return this.pixels.subarray(y * this.width, (y + 1) * this.width);
  }

  /** The box must lie on the canvas. */
  fill({ x, y, width, height }: Box, colour: Colour): void {
    const ink = this.palette.solid(colour);
    for (let row = y; row < y + height; row++) {
      const start = row * this.width + x;
      this.pixels.fill(ink, start, start + width);
    }
  }

  /** Inks the part of the sprite that falls within `clip`. */
  stamp(sprite: Sprite, at: Spot, colour: Colour, clip: Box = this): void {
    const { pixels, palette } = this;
    const shades = sprite.coverage;
    const ink = palette.solid(colour);
    const [left, top] = [at.x + sprite.x, at.y + sprite.y];
    const firstColumn = Math.max(left, clip.x);
    const columns = Math.min(left + sprite.width, clip.x + clip.width) - firstColumn;
    const bottom = Math.min(top + sprite.height, clip.y + clip.height);
    for (let row = Math.max(top, clip.y); row < bottom; row++) {
      const source = (row - top) * sprite.width + firstColumn - left;
      const target = row * this.width + firstColumn;
      for (let step = 0; step < columns; step++) {
        const coverage = shades[source + step] ?? 0;
        if (coverage === 0) continue;
        pixels[target + step] =
          coverage === fullCoverage ? ink : palette.blend(pixels[target + step] ?? 0, ink, coverage);
      }
    }
  }

  /** Repeats a finished part of the picture, which is far quicker than painting it again. */
  copy(from: Box, to: Spot): void {
    const words = this.#words;
    const distance = (to.y - from.y) * this.width + to.x - from.x;
    for (let row = from.y; row < from.y + from.height; row++) {
      let at = row * this.width + from.x;
      const end = at + from.width;
      for (; at + 4 <= end; at += 4) words.setInt32(at + distance, words.getInt32(at));
      for (; at < end; at++) words.setUint8(at + distance, words.getUint8(at));
    }
  }
}
