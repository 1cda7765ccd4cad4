import type { Appearance } from "../appearance.ts";
import { Canvas } from "../paint/canvas.ts";
import { encodePng } from "../paint/png.ts";
import { themeOf } from "../theme.ts";

const height = 476;
const widestShape = 11 / 7;

/** One game's strip of the preview, which is 476 px tall. */
export interface PreviewPanel {
  readonly width: number;
  paint(canvas: Canvas, left: number, look: Appearance): void;
}

/** A PNG with a little of each game, to show what a look does to them. */
export function drawAppearancePreview(panels: readonly PreviewPanel[], look: Appearance): Buffer {
  const width = panels.reduce((sum, panel) => sum + panel.width, 0);
  const canvas = new Canvas(
    { width, height: Math.max(height, Math.ceil(width / widestShape)) },
    themeOf(look).page.ground,
  );
  let left = 0;
  for (const panel of panels) {
    panel.paint(canvas, left, look);
    left += panel.width;
  }
  return encodePng(canvas);
}
