import type { Canvas } from "../paint/canvas.ts";
import { mix } from "../paint/colour.ts";
import { type Box, boxAround, centreOf, inset, type PixelPoint, positionIn } from "../paint/geometry.ts";
import { paintText } from "../paint/lettering.ts";
import { paintArt, paintRounded, stroked } from "../paint/shapes.ts";
import { rasterise } from "../paint/sprites.ts";
import { star } from "../symbols.ts";
import type { Surface } from "../theme.ts";
import { mostTimes, type TimePlot } from "./card.ts";

const axisWidth = 104;
const labelSize = 22;

export function paintPlot(canvas: Canvas, plot: TimePlot, box: Box, surface: Surface): void {
  const title = { size: 28, colour: surface.text, align: "left", mostWidth: box.width - 40 } as const;
  paintText(canvas, plot.title, { x: box.x + 20, y: box.y + 34 }, title);
  const times = plot.times.slice(-mostTimes);
  if (times.length === 0) {
    const lettering = { size: 26, colour: surface.muted, mostWidth: box.width - 40 };
    paintText(canvas, plot.emptyLabel, positionIn(box, 0.5, 0.56), lettering);
    return;
  }
  const area = {
    x: box.x + axisWidth + 28,
    y: box.y + 84,
    width: box.width - axisWidth - 60,
    height: box.height - 144,
  };
  const [lowest, highest] = [Math.min(...times), Math.max(...times)];
  const levels = lowest === highest ? [lowest] : [highest, (lowest + highest) / 2, lowest];
  const heightOf = (time: number): number =>
    lowest === highest ? 0.5 : (highest - time) / (highest - lowest);
  for (const level of levels) {
    paintLevel(canvas, plot.formatTime(level), positionIn(area, 0, heightOf(level)), area.width, surface);
  }
  const spots = times.map((time, game) =>
    positionIn(area, times.length === 1 ? 1 : game / (times.length - 1), heightOf(time)),
  );
  paintLine(canvas, spots, inset(area, -4), surface);
  paintBest(canvas, spots[times.indexOf(lowest)] ?? centreOf(area), surface);
  paintEnds(canvas, plot, area, surface);
}

function paintLevel(canvas: Canvas, label: string, at: PixelPoint, width: number, surface: Surface): void {
  canvas.fill({ x: at.x, y: at.y - 1, width, height: 2 }, mix(surface.ground, surface.text, 0.16));
  const lettering = { size: labelSize, colour: surface.muted, align: "right", mostWidth: axisWidth } as const;
  paintText(canvas, label, { x: at.x - 20, y: at.y }, lettering);
}

/** Every plot has a different line, so its sprite is not cached. */
function paintLine(canvas: Canvas, spots: readonly PixelPoint[], sheet: Box, { accent }: Surface): void {
  const path = `M${spots.map(({ x, y }) => `${x - sheet.x} ${y - sheet.y}`).join(" L")}`;
  canvas.stamp(rasterise(stroked(path, 4), sheet), sheet, accent);
  for (const spot of spots) paintRounded(canvas, boxAround(spot, 12), 6, accent);
}

function paintBest(canvas: Canvas, spot: PixelPoint, { ground, good }: Surface): void {
  paintRounded(canvas, boxAround(spot, 28), 14, ground);
  paintArt(canvas, star, boxAround(spot, 32), good);
}

function paintEnds(canvas: Canvas, plot: TimePlot, area: Box, { muted }: Surface): void {
  const lettering = { size: labelSize, colour: muted, mostWidth: area.width / 2 - 12 };
  const y = area.y + area.height + 34;
  paintText(canvas, plot.oldestLabel, { x: area.x, y }, { ...lettering, align: "left" });
  paintText(canvas, plot.newestLabel, { x: area.x + area.width, y }, { ...lettering, align: "right" });
}
