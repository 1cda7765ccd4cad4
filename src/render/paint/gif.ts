import { GifWriter } from "omggif";
import type { Canvas } from "./canvas.ts";
import type { Box } from "./geometry.ts";
import { mostColours } from "./palette.ts";

export interface GifFrame {
  readonly canvas: Canvas;
  /** How long it shows, in hundredths of a second. */
  readonly delay: number;
}

interface Patch extends Box {
  readonly pixels: Uint8Array;
  readonly delay: number;
}

const unchanged = mostColours;
const keepUnderNext = 1;
/** The longest that a GIF can wait, about 11 minutes, for clients that loop every GIF. */
const rest = 0xffff;
/** The shortest delay that works: browsers stretch anything less to a tenth of a second. */
const glimpse = 2;

/**
 * Plays once and rests on `still`, which is the first frame too: that is all that shows with autoplay off. All
 * canvases share its size and palette. Frames are taken one at a time and used up: only what changed in each is kept.
 */
export function encodeGif(frames: Iterable<GifFrame>, still: Canvas): Buffer {
  const patches: Patch[] = [patchOver(null, { canvas: still, delay: glimpse })];
  let shown = still;
  for (const frame of frames) {
    patches.push(patchOver(shown, frame));
    if (shown !== still) shown.discard();
    shown = frame.canvas;
  }
  patches.push(patchOver(shown, { canvas: still, delay: rest }));

  const bytes: number[] = [];
  const palette = Array.from({ length: mostColours + 1 }, (_, index) => still.palette.colours[index] ?? 0);
  const writer = new GifWriter(bytes, still.width, still.height, { palette });
  for (const { x, y, width, height, pixels, delay } of patches) {
    // The library only indexes its pixels, though its types ask for an array.
    const indexes = pixels as unknown as number[];
    writer.addFrame(x, y, width, height, indexes, { delay, disposal: keepUnderNext, transparent: unchanged });
  }
  return Buffer.from(bytes.slice(0, writer.end()));
}

function patchOver(shown: Canvas | null, { canvas, delay }: GifFrame): Patch {
  const box = shown === null ? canvas : changedBox(shown, canvas);
  const pixels = new Uint8Array(box.width * box.height);
  for (let row = 0; row < box.height; row++) {
    const [was, is] = [shown?.row(box.y + row), canvas.row(box.y + row)];
    for (let column = 0; column < box.width; column++) {
      const index = is[box.x + column] ?? unchanged;
      pixels[row * box.width + column] = index === was?.[box.x + column] ? unchanged : index;
    }
  }
  return { x: box.x, y: box.y, width: box.width, height: box.height, pixels, delay };
}

/** The box around the changed pixels. It holds at least one, as a GIF frame cannot be empty. */
function changedBox(before: Canvas, after: Canvas): Box {
  let [left, top, right, bottom] = [after.width, after.height, 0, 0];
  for (let y = 0; y < after.height; y++) {
    const [was, is] = [before.row(y), after.row(y)];
    if (Buffer.compare(was, is) === 0) continue;
    const differs = (index: number, x: number): boolean => index !== was[x];
    left = Math.min(left, is.findIndex(differs));
    right = Math.max(right, is.findLastIndex(differs) + 1);
    top = Math.min(top, y);
    bottom = y + 1;
  }
  if (bottom === 0) return { x: 0, y: 0, width: 1, height: 1 };
  return { x: left, y: top, width: right - left, height: bottom - top };
}
