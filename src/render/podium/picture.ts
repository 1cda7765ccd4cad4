import { Canvas } from "../paint/canvas.ts";
import { mix } from "../paint/colour.ts";
import { encodePng } from "../paint/png.ts";
import { filled, paintArt, paintRounded } from "../paint/shapes.ts";
import { drawable, paintLetters } from "./letters.ts";
import { night, paintScenery } from "./scenery.ts";

/** What a podium picture shows. The caller words everything. */
export interface PodiumCard {
  readonly title: string;
  /** Stands beside a flame in the corner. */
  readonly streak?: string | null;
  /** The best first: three on the steps, and up to five listed below. */
  readonly places: readonly Place[];
  /** Stands for a name that the font cannot show. */
  readonly unnamed: string;
  readonly summary: string;
}

interface Place {
  readonly name: string;
  /** Given where players can tie on the steps. */
  readonly rank?: number;
  /** Stands under the name, such as a time. */
  readonly value: string;
  /** A few characters on the step, such as `+5`. */
  readonly points?: string;
}

const width = 720;
const horizon = 400;
const margin = 28;
const rowHeight = 52;
const footer = 68;
const mostRows = 5;
const stepWidth = 176;
const inks = { text: 0xf2f4fb, muted: 0x9aa6cc, dark: 0x1a1a24, row: 0x1a2340, flame: 0xff8a3d };

/** First place stands in the middle. */
const steps = [
  { x: 272, height: 170, colour: 0xffc53d },
  { x: 90, height: 132, colour: 0xc9d3e6 },
  { x: 454, height: 104, colour: 0xdc9560 },
] as const;

const crown = filled("M8 20 L30 42 L50 8 L70 42 L92 20 L84 68 H16 Z", 6);
const flame = filled(
  "M52 4 C58 30 84 42 84 66 A34 31 0 0 1 16 66 C16 52 24 42 32 34 C34 44 38 48 42 50 C40 34 42 18 52 4 Z",
);

export function drawPodium(card: PodiumCard): Buffer {
  const places = card.places.map((place) => ({ ...place, name: drawable(place.name) || card.unnamed }));
  const rows = places.slice(steps.length, steps.length + mostRows);
  const listHeight = rows.length === 0 ? 0 : rows.length * rowHeight + 10;
  const canvas = new Canvas({ width, height: horizon + listHeight + footer }, night.ground);
  paintHeading(canvas, card);
  for (const [index, step] of steps.entries()) {
    const rank = places[index]?.rank ?? index + 1;
    paintStep(canvas, { ...step, ...steps[rank - 1], x: step.x }, rank, places[index]);
  }
  for (const [index, place] of rows.entries())
    paintRow(canvas, horizon + 16 + index * rowHeight, steps.length + index + 1, place);
  const bottom = { x: width / 2, y: canvas.height - footer / 2 };
  paintLetters(canvas, card.summary, bottom, { size: 26, colour: inks.muted, mostWidth: width - 2 * margin });
  return encodePng(canvas);
}

function paintHeading(canvas: Canvas, { title, streak }: PodiumCard): void {
  const y = 48;
  paintScenery(canvas, horizon);
  paintLetters(
    canvas,
    title,
    { x: margin, y },
    { size: 32, colour: inks.text, align: "left", mostWidth: streak ? 470 : width - 2 * margin },
  );
  if (!streak) return;
  const end = { x: width - margin, y };
  const taken = paintLetters(canvas, streak, end, { size: 26, colour: inks.flame, align: "right" });
  paintArt(canvas, flame, { x: end.x - taken - 38, y: y - 19, width: 34, height: 34 }, inks.flame);
}

function paintStep(
  canvas: Canvas,
  step: Readonly<Record<"x" | "height" | "colour", number>>,
  rank: number,
  place: Place | undefined,
): void {
  const top = horizon - step.height;
  const x = step.x + stepWidth / 2;
  const colour = place ? step.colour : mix(night.sky, inks.text, 0.1);
  paintRounded(canvas, { x: step.x, y: top, width: stepWidth, height: step.height }, 14, colour);
  canvas.fill({ x: step.x, y: horizon - 14, width: stepWidth, height: 14 }, colour);
  paintLetters(canvas, String(rank), { x, y: top + 38 }, { size: 48, colour: place ? inks.dark : night.sky });
  if (!place) return;
  paintLetters(
    canvas,
    place.points ?? "",
    { x, y: top + 80 },
    { size: 26, colour: mix(colour, inks.dark, 0.75) },
  );
  paintLetters(canvas, place.value, { x, y: top - 24 }, { size: 26, colour, mostWidth: stepWidth });
  const size = place.name.length > 9 ? 26 : 32;
  paintLetters(canvas, place.name, { x, y: top - 60 }, { size, colour: inks.text, mostWidth: stepWidth });
  if (rank === 1) paintArt(canvas, crown, { x: x - 28, y: top - 128, width: 56, height: 42 }, colour);
}

function paintRow(canvas: Canvas, top: number, rank: number, { name, value, points }: Place): void {
  const box = { x: margin, y: top, width: width - 2 * margin, height: rowHeight - 6 };
  const y = top + box.height / 2;
  const [text, muted] = [
    { size: 26, colour: inks.text },
    { size: 26, colour: inks.muted },
  ];
  paintRounded(canvas, box, 14, inks.row);
  paintLetters(canvas, String(rank), { x: margin + 30, y }, muted);
  paintLetters(canvas, name, { x: margin + 62, y }, { ...text, align: "left", mostWidth: 360 });
  paintLetters(canvas, value, { x: width - margin - (points ? 76 : 18), y }, { ...text, align: "right" });
  paintLetters(canvas, points ?? "", { x: width - margin - 18, y }, { ...muted, align: "right" });
}
