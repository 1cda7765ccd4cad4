import type { MatchReview } from "../../games/kasino/review/review.ts";
import { isSameMoment } from "../../games/kasino/review/turns.ts";
import type { Appearance } from "../appearance.ts";
import { Canvas } from "../paint/canvas.ts";
import { type Colour, mix } from "../paint/colour.ts";
import { type Box, boxAround, inset, type PixelPoint, positionIn } from "../paint/geometry.ts";
import { paintText } from "../paint/lettering.ts";
import { encodePng } from "../paint/png.ts";
import { paintRounded } from "../paint/shapes.ts";
import { type Surface, themeOf } from "../theme.ts";

export interface ChanceLabels {
  round(round: number): string;
  percent(share: number): string;
}

interface Plot {
  readonly canvas: Canvas;
  readonly inks: Surface;
  readonly review: MatchReview;
  /** Where a chance is drawn, for the move at a place in `review.chances`. */
  spotOf(place: number, chance: number): PixelPoint;
}

const extent = { width: 720, height: 480 };
const area: Box = { x: 112, y: 88, width: 576, height: 320 };
const badge = { size: 44, y: 48 };
const labelSize = 26;
const narrowestLabel = 110;

/** The chance of winning through a match, with each note's number above its fall. `end` is 1 after a win, 0 after a loss. */
export function drawChances(
  review: MatchReview,
  end: number | null,
  labels: ChanceLabels,
  look: Appearance,
): Buffer {
  const { page, panel: inks } = themeOf(look);
  const canvas = new Canvas(extent, page.ground);
  const shares = [...review.chances.map(({ chance }) => chance), end ?? review.chances.at(-1)?.chance ?? 0];
  const spotOf = (place: number, chance: number): PixelPoint =>
    positionIn(area, place / Math.max(1, shares.length - 1), 1 - chance);
  const plot = { canvas, inks, review, spotOf };
  const line = shares.map((share, place) => spotOf(place, share));
  paintRounded(canvas, inset(canvas, 12), 20, inks.ground);
  paintShading(plot, line);
  paintAxes(plot, labels);
  paintLine(canvas, line, 3, inks.text);
  paintNotes(plot);
  return encodePng(canvas);
}

/** The pixels of a line through the points. Rasterising an SVG path would block the event loop. */
function pixelsAlong(spots: readonly PixelPoint[]): PixelPoint[] {
  return spots.flatMap((from, place) => {
    const to = spots[place + 1] ?? from;
    const between = { ...from, width: to.x - from.x, height: to.y - from.y };
    const steps = Math.max(1, Math.abs(between.width), Math.abs(between.height));
    return Array.from({ length: steps }, (_, step) => positionIn(between, step / steps, step / steps));
  });
}

function paintLine(canvas: Canvas, spots: readonly PixelPoint[], width: number, colour: Colour): void {
  for (const spot of pixelsAlong(spots)) canvas.fill(boxAround(spot, width), colour);
}

/** Shades the area between the line and the 50% level. */
function paintShading({ canvas, inks }: Plot, line: readonly PixelPoint[]): void {
  const [ahead, behind] = [mix(inks.ground, inks.good, 0.35), mix(inks.ground, inks.bad, 0.3)];
  const even = positionIn(area, 0, 0.5).y;
  for (const { x, y } of pixelsAlong(line)) {
    canvas.fill({ x, y: Math.min(y, even), width: 1, height: Math.abs(y - even) }, y < even ? ahead : behind);
  }
}

function paintAxes({ canvas, inks, review: { chances }, spotOf }: Plot, labels: ChanceLabels): void {
  const [faint, lettering] = [mix(inks.ground, inks.muted, 0.45), { size: labelSize, colour: inks.muted }];
  for (const share of [0, 0.5, 1]) {
    const { y } = spotOf(0, share);
    canvas.fill({ ...area, y: y - 1, height: 2 }, faint);
    paintText(canvas, labels.percent(share), { x: area.x - 12, y }, { ...lettering, align: "right" });
  }
  for (const round of new Set(chances.map((each) => each.round))) {
    const isInRound = (each: { round: number }): boolean => each.round === round;
    const [left, right] = [
      spotOf(chances.findIndex(isInRound), 0).x,
      spotOf(chances.findLastIndex(isInRound) + 1, 0).x,
    ];
    canvas.fill({ ...area, x: left - 1, width: 2 }, faint);
    const name = right - left < narrowestLabel ? `${round}` : labels.round(round);
    const below = { x: Math.round((left + right) / 2), y: area.y + area.height + 30 };
    if (right - left > labelSize) paintText(canvas, name, below, { ...lettering, mostWidth: right - left });
  }
}

function paintNotes({ canvas, inks, review: { chances, notes }, spotOf }: Plot): void {
  const marks = notes
    .map((note, index) => ({
      ...note,
      number: index + 1,
      place: chances.findIndex((each) => isSameMoment(each, note)),
    }))
    .sort((a, b) => a.place - b.place);
  const pitch = badge.size + 4;
  let free = area.x;
  for (const [index, { place, chance, cost, number }] of marks.entries()) {
    const [from, to] = [spotOf(place, chance + cost), spotOf(place, chance)];
    // Badges of nearby moves are shifted so that they do not overlap.
    const latest = area.x + area.width - 8 - (marks.length - 1 - index) * pitch;
    const at = { x: Math.min(Math.max(from.x, free), latest), y: badge.y };
    free = at.x + pitch;
    paintLine(canvas, [at, { x: from.x, y: area.y }, from], 2, inks.accent);
    paintLine(canvas, [from, to], 8, inks.accent);
    paintRounded(canvas, boxAround(to, 16), 8, inks.accent);
    paintRounded(canvas, boxAround(at, badge.size), badge.size / 2, inks.accent);
    paintText(canvas, `${number}`, at, { size: 28, colour: inks.ground });
  }
}
