import type { BoardView } from "../../games/minesweeper/faces.ts";
import { clamp } from "../../games/numbers.ts";
import type { Appearance } from "../appearance.ts";
import { Canvas } from "../paint/canvas.ts";
import { encodeGif, type GifFrame } from "../paint/gif.ts";
import { Palette } from "../paint/palette.ts";
import { themeOf } from "../theme.ts";
import { plainLayout } from "./layout.ts";
import { tilesOf } from "./overlays.ts";
import { paintPane } from "./pane.ts";

const mostFrames = 120;
const mostBytes = 1_000_000;
/** In hundredths of a second. */
const pace = { wholeGame: 1200, quickest: 10, slowest: 50 };

/** A GIF of a game, with a frame for each move. It is slow, so run it on a worker. */
export function animateReplay(frames: readonly BoardView[], look: Appearance): Buffer {
  const last = frames.at(-1);
  if (last === undefined) throw new RangeError("A replay needs at least one frame.");
  const earlier = frames.slice(0, -1);
  for (let count = Math.min(earlier.length, mostFrames); ; count = Math.floor(count / 2)) {
    const gif = animate(evenlySpaced(earlier, count), last, look);
    if (gif.length < mostBytes || count === 0) return gif;
  }
}

function evenlySpaced(views: readonly BoardView[], count: number): BoardView[] {
  const kept = new Set(Array.from({ length: count }, (_, step) => Math.floor((step * views.length) / count)));
  return views.filter((_, place) => kept.has(place));
}

function animate(views: readonly BoardView[], last: BoardView, look: Appearance): Buffer {
  const theme = themeOf(look);
  const layout = plainLayout(last);
  const palette = new Palette();
  const delay = clamp(Math.round(pace.wholeGame / views.length), pace.quickest, pace.slowest);

  function paint(view: BoardView): Canvas {
    const canvas = new Canvas(layout, theme.page.ground, palette);
    paintPane(canvas, layout.board, { grid: view, tiles: tilesOf(view, {}), theme });
    return canvas;
  }

  function* frames(): Generator<GifFrame> {
    for (const view of views) yield { canvas: paint(view), delay };
  }

  return encodeGif(frames(), paint(last));
}
