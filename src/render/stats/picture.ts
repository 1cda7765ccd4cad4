import { clamp } from "../../games/numbers.ts";
import type { Appearance } from "../appearance.ts";
import { Canvas } from "../paint/canvas.ts";
import { mix } from "../paint/colour.ts";
import { type Box, centreOf, positionIn } from "../paint/geometry.ts";
import { paintText } from "../paint/lettering.ts";
import { encodePng } from "../paint/png.ts";
import { paintOutline, paintRounded } from "../paint/shapes.ts";
import { type Surface, themeOf } from "../theme.ts";
import { type Headline, mostHeadlines, mostRecords, type StatsCard, type WinRecord } from "./card.ts";
import { paintPlot } from "./plot.ts";

const width = 720;
const gap = 12;
const radius = 16;
const heights = { headlines: 124, plot: 312, record: 46 };

/** A PNG that grows with the number of records. */
export function drawStats(card: StatsCard, look: Appearance): Buffer {
  const { page, panel } = themeOf(look);
  const records = card.records.slice(0, mostRecords);
  const top = { x: gap, y: gap, width: width - 2 * gap, height: heights.headlines };
  const plot = below(top, heights.plot);
  const list = below(plot, records.length * heights.record + 2 * gap);
  const last = records.length === 0 ? plot : list;
  const canvas = new Canvas({ width, height: last.y + last.height + gap }, page.ground);

  paintHeadlines(canvas, card.headlines.slice(0, mostHeadlines), top, panel);
  paintRounded(canvas, plot, radius, panel.ground);
  paintPlot(canvas, card.plot, plot, panel);
  if (records.length > 0) paintRounded(canvas, list, radius, panel.ground);
  for (const [row, record] of records.entries()) {
    paintRecord(
      canvas,
      record,
      { ...list, y: list.y + gap + row * heights.record, height: heights.record },
      panel,
    );
  }
  return encodePng(canvas);
}

function below(box: Box, height: number): Box {
  return { ...box, y: box.y + box.height + gap, height };
}

function paintHeadlines(canvas: Canvas, headlines: readonly Headline[], band: Box, surface: Surface): void {
  const pitch = Math.floor((band.width + gap) / headlines.length);
  for (const [place, { label, value }] of headlines.entries()) {
    const tile = { ...band, x: band.x + place * pitch, width: pitch - gap };
    const mostWidth = tile.width - gap;
    paintRounded(canvas, tile, radius, surface.ground);
    paintText(canvas, value, positionIn(tile, 0.5, 0.38), { size: 48, colour: surface.accent, mostWidth });
    paintText(canvas, label, positionIn(tile, 0.5, 0.76), { size: 23, colour: surface.muted, mostWidth });
  }
}

function paintRecord(canvas: Canvas, record: WinRecord, row: Box, surface: Surface): void {
  const { y } = centreOf(row);
  const lettering = { size: 25, colour: surface.text };
  paintText(canvas, record.label, { x: row.x + 20, y }, { ...lettering, align: "left", mostWidth: 226 });
  const end = { x: row.x + row.width - 20, y };
  paintText(canvas, record.value, end, { ...lettering, align: "right", mostWidth: 120 });
  paintBar(canvas, record, { x: row.x + 260, y: y - 11, width: 284, height: 22 }, surface);
}

/** Wins are solid and losses hollow, so that they differ by more than colour. */
function paintBar(canvas: Canvas, { wins, losses }: WinRecord, bar: Box, surface: Surface): void {
  const [corner, seam, shortest] = [6, 4, 16];
  if (wins + losses === 0) {
    paintRounded(canvas, bar, corner, mix(surface.ground, surface.text, 0.12));
    return;
  }
  const fair = Math.round((bar.width * wins) / (wins + losses));
  const won = wins === 0 || losses === 0 ? fair : clamp(fair, shortest, bar.width - shortest - seam);
  const lostFrom = wins === 0 ? 0 : won + seam;
  if (wins > 0) paintRounded(canvas, { ...bar, width: won }, corner, surface.good);
  if (losses === 0) return;
  const lost = { ...bar, x: bar.x + lostFrom, width: bar.width - lostFrom };
  paintOutline(canvas, lost, { radius: corner, thickness: 3 }, surface.bad);
}
