import { Canvas } from "../paint/canvas.ts";
import { encodeGif } from "../paint/gif.ts";
import { Palette } from "../paint/palette.ts";
import { encodePng } from "../paint/png.ts";

// Small pictures for the self-test.

const colours = [0xb5442e, 0xe0a030, 0x2e9e5b, 0x3a78c9];
const bar = { y: 0, width: 48, height: 128 };

function bars(count: number, palette?: Palette): Canvas {
  const canvas = new Canvas({ width: bar.width * colours.length, height: bar.height }, 0x12151c, palette);
  for (const [place, colour] of colours.slice(0, count).entries())
    canvas.fill({ ...bar, x: place * bar.width }, colour);
  return canvas;
}

export function drawTestCard(): Buffer {
  return encodePng(bars(colours.length));
}

export function animateTestCard(): Buffer {
  const palette = new Palette();
  const frames = colours.map((_, count) => ({ canvas: bars(count, palette), delay: 20 }));
  return encodeGif(frames, bars(colours.length, palette));
}
