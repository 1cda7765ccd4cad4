import type { Colour } from "./colour.ts";
import type { Box, Dimensions, PixelPoint } from "./geometry.ts";
import { Palette } from "./palette.ts";
import { copyRows, inkRow } from "./pixel-loops.ts";
import type { Sprite } from "./sprites.ts";

/** One buffer is reused, as V8 runs a full collection after every 64 MB of new buffers. */
let spareMemory: ArrayBuffer | null = null;

function memoryFor(bytes: number): ArrayBuffer {
  const spare = spareMemory;
  spareMemory = null;
  return spare !== null && spare.byteLength >= bytes ? spare : new ArrayBuffer(bytes);
}

/** A picture with one palette index for each pixel. */
export class Canvas implements Box {
  readonly x = 0;
  readonly y = 0;
  readonly width: number;
  readonly height: number;
  /** Row by row, each after a zero byte, which is how a PNG stores them. */
  readonly scanlines: Uint8Array<ArrayBuffer>;
  readonly palette: Palette;
  readonly #words: DataView;

  /** The frames of an animation share one palette. */
  constructor({ width, height }: Dimensions, background: Colour, palette: Palette = new Palette()) {
    const bytes = (width + 1) * height;
    this.width = width;
    this.height = height;
    this.palette = palette;
    this.scanlines = new Uint8Array(memoryFor(bytes), 0, bytes).fill(palette.solid(background));
    this.#words = new DataView(this.scanlines.buffer, 0, bytes);
    for (let row = 0; row < height; row++) this.scanlines[row * (width + 1)] = 0;
  }

  row(y: number): Uint8Array {
    return this.scanlines.subarray(this.#indexOf(0, y), this.#indexOf(this.width, y));
  }

  /** Frees the buffer for the next canvas. This canvas must not be used afterwards. */
  discard(): void {
    spareMemory = this.scanlines.buffer;
  }

  /** The box must lie on the canvas. */
  fill({ x, y, width, height }: Box, colour: Colour): void {
    const ink = this.palette.solid(colour);
    for (let row = y; row < y + height; row++) {
      const start = this.#indexOf(x, row);
      this.scanlines.fill(ink, start, start + width);
    }
  }

  /** Paints the part of the sprite that falls within `clip`. */
  stamp(sprite: Sprite, at: PixelPoint, colour: Colour, clip: Box = this): void {
    const { scanlines, palette } = this;
    const { coverage, width, height } = sprite;
    const ink = palette.solid(colour);
    const left = at.x + sprite.x;
    const top = at.y + sprite.y;
    const firstColumn = Math.max(left, clip.x);
    const columns = Math.min(left + width, clip.x + clip.width) - firstColumn;
    const bottom = Math.min(top + height, clip.y + clip.height);
    for (let row = Math.max(top, clip.y); row < bottom; row++) {
      const source = (row - top) * width + firstColumn - left;
      inkRow(coverage, source | 0, scanlines, this.#indexOf(firstColumn, row), columns | 0, ink, palette);
    }
  }

  /** Repeats a finished part of the picture, which is far quicker than painting it again. */
  copy({ x, y, width, height }: Box, toX: number, toY: number): void {
    copyRows(
      this.#words,
      this.#indexOf(x, y),
      this.#indexOf(toX, toY),
      width | 0,
      height | 0,
      (this.width + 1) | 0,
    );
  }

  #indexOf(x: number, y: number): number {
    return (y * (this.width + 1) + 1 + x) | 0;
  }
}
