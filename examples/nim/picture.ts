import type { Appearance } from "../../src/render/appearance.ts";
import { Canvas } from "../../src/render/paint/canvas.ts";
import { mix } from "../../src/render/paint/colour.ts";
import { encodePng } from "../../src/render/paint/png.ts";
import { paintArt } from "../../src/render/paint/shapes.ts";
import { themeOf } from "../../src/render/theme.ts";
import { stickArt } from "./art.ts";
import { type NimState, sticksAtStart } from "./rules.ts";

const stickSize = 240;
const spacing = 64;
/** Above and below. Discord crops a picture that is wider than 11:7. */
const margin = 80;

/** A PNG in the player's colours. Taken sticks stay as shadows, so the picture keeps its size. */
export function drawSticks({ sticks }: NimState, look: Appearance): Buffer {
  const { ground, accent, text } = themeOf(look).felt;
  const width = stickSize + spacing * (sticksAtStart - 1);
  const canvas = new Canvas({ width, height: stickSize + 2 * margin }, ground);
  for (let index = 0; index < sticksAtStart; index++) {
    const box = { x: index * spacing, y: margin, width: stickSize, height: stickSize };
    paintArt(canvas, stickArt, box, index < sticks ? accent : mix(ground, text, 0.12));
  }
  return encodePng(canvas);
}
