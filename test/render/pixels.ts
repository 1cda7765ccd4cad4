import { Resvg } from "@resvg/resvg-js";
import { GifReader } from "omggif";
import type { Box, Dimensions } from "../../src/render/paint/geometry.ts";

interface Picture extends Dimensions {
  readonly rgba: Buffer;
}

export function sizeOf(png: Buffer): Dimensions {
  return { width: png.readUInt32BE(16), height: png.readUInt32BE(20) };
}

/** Through resvg's PNG reader, which shares no code with the encoder under test. */
export function decodePng(png: Buffer): Picture {
  const { width, height } = sizeOf(png);
  const image = `<image width="${width}" height="${height}" image-rendering="optimizeSpeed"
    href="data:image/png;base64,${png.toString("base64")}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${image}</svg>`;
  const rgba = new Resvg(svg, { font: { loadSystemFonts: false } }).render().pixels;
  if (rgba[3] !== 0xff) throw new Error("The PNG could not be read.");
  return { width, height, rgba };
}

/** What shows once that many frames have played; by default, all of them. */
export function playGif(gif: Buffer, frames?: number): Picture {
  const reader = new GifReader(gif);
  const rgba = Buffer.alloc(reader.width * reader.height * 4);
  for (let frame = 0; frame < (frames ?? reader.numFrames()); frame++) {
    reader.decodeAndBlitFrameRGBA(frame, rgba);
  }
  return { width: reader.width, height: reader.height, rgba };
}

export function colourAt({ width, rgba }: Picture, x: number, y: number): number {
  return rgba.readUIntBE((y * width + x) * 4, 3);
}

export function coloursIn(picture: Picture, box: Box): Set<number> {
  const colours = new Set<number>();
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) colours.add(colourAt(picture, x, y));
  }
  return colours;
}

/** The smallest box around every pixel that differs, or null if none does. */
export function difference(first: Picture, second: Picture): Box | null {
  if (first.rgba.length !== second.rgba.length) throw new Error("The pictures differ in size.");
  if (first.rgba.equals(second.rgba)) return null;
  let [left, top, right, bottom] = [first.width, first.height, 0, 0];
  for (let place = 0; place < first.rgba.length; place++) {
    if (first.rgba[place] === second.rgba[place]) continue;
    const [x, y] = [(place >> 2) % first.width, Math.floor((place >> 2) / first.width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function changeBetween(first: Buffer, second: Buffer): Box | null {
  return difference(decodePng(first), decodePng(second));
}

export function liesWithin(inner: Box | null, outer: Box): boolean {
  return (
    inner !== null &&
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

export function distinctCount(pictures: readonly Buffer[]): number {
  return new Set(pictures.map((picture) => picture.toString("base64"))).size;
}

/** WCAG 2's ratio, worked out apart from the code under test. */
export function contrastOf(first: number, second: number): number {
  const [darker = 0, lighter = 0] = [first, second]
    .map((colour) => {
      const [red = 0, green = 0, blue = 0] = [16, 8, 0]
        .map((shift) => ((colour >> shift) & 255) / 255)
        .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    })
    .sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}
