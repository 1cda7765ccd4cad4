import { type Card, without } from "../../games/kasino/cards.ts";
import type { KasinoView, PlayedCard } from "../../games/kasino/types.ts";
import { clamp } from "../../games/numbers.ts";
import type { Appearance } from "../appearance.ts";
import { type Box, boxAround, centreOf, moved } from "../paint/geometry.ts";
import { encodeGif, type GifFrame } from "../paint/gif.ts";
import type { Palette } from "../paint/palette.ts";
import { paintCard } from "./cards.ts";
import { tableSlots } from "./layout.ts";
import type { TableOverlays } from "./overlays.ts";
import { leftoversOf, sceneOf, type TableScene } from "./scene.ts";
import { tableCanvas } from "./table.ts";

interface Flight {
  readonly card: Card;
  readonly from: Box;
  readonly to: Box;
}

const framesInSlide = 6;
/** In hundredths of a second. */
const delays = { sliding: 4, landed: 35 };

/** A GIF of the latest plays that ends on `drawTable`'s picture. It is slow, so run it on a worker. */
export function animateTurn(view: KasinoView, marks: TableOverlays, look: Appearance): Buffer {
  const scene = sceneOf(view, marks, look);
  const still = tableCanvas(scene);
  return encodeGif(latestPlays(scene, still.palette), still);
}

/** Frames for the viewer's own last play and all after it. A spectator gets only the last play. */
function* latestPlays(scene: TableScene, palette: Palette): Generator<GifFrame> {
  const { history, seat } = scene.view;
  const own = seat === null ? history.length - 1 : history.findLastIndex((played) => played.seat === seat);
  for (const [turn, played] of history.entries()) {
    if (turn < own) continue;
    const table =
      played.take.length === 0 ? tableBefore(scene.view, turn + 1) : tableBefore(scene.view, turn);
    const view = { ...scene.view, table, history: history.slice(0, turn), turn: played.seat, ending: null };
    yield* onePlay(played, { ...scene, view, marks: { labels: scene.marks.labels } }, palette);
  }
}

/** Undoes the later plays. Cards lie in the order that they were laid, after those that were dealt. */
function tableBefore(view: KasinoView, turn: number): Card[] {
  const later = view.history.slice(turn);
  const cards = [...view.table, ...(leftoversOf(view)?.cards ?? []), ...later.flatMap(({ take }) => take)];
  const laidAt = (card: Card): number => view.history.findIndex(({ play }) => play === card);
  const notYetLaid = later.map(({ play }) => play);
  return without(cards, notYetLaid).sort((a, b) => laidAt(a) - laidAt(b));
}

function* onePlay(
  { seat, play, take }: PlayedCard,
  scene: TableScene,
  palette: Palette,
): Generator<GifFrame> {
  const { layout, view } = scene;
  const slots = tableSlots(layout.felt, view.table.length);
  const slotOf = (card: Card): Box => slots[view.table.indexOf(card)] ?? layout.felt;
  const [firstTaken] = take;
  const landing = firstTaken === undefined ? slotOf(play) : moved(slotOf(firstTaken), 20, 56);
  const home = boxAround(centreOf(layout.seats[seat] ?? layout.felt), landing.width, landing.height);

  const marked = { ...scene, marks: { ...scene.marks, picked: take }, lifted: [play] };
  yield* slide([{ card: play, from: home, to: landing }], marked, palette, delays.landed);
  if (firstTaken === undefined) return;
  const taken = take.map((card) => ({ card, from: slotOf(card), to: home }));
  const leaving = [...taken, { card: play, from: landing, to: home }];
  yield* slide(leaving, { ...scene, lifted: take }, palette, delays.sliding);
}

function* slide(
  flights: Flight[],
  scene: TableScene,
  palette: Palette,
  lastDelay: number,
): Generator<GifFrame> {
  for (let step = 1; step <= framesInSlide; step++) {
    const canvas = tableCanvas(scene, palette);
    const eased = (1 - Math.cos((Math.PI * step) / framesInSlide)) / 2;
    for (const { card, from, to } of flights) {
      const x = Math.round(from.x + (to.x - from.x) * eased);
      const y = clamp(Math.round(from.y + (to.y - from.y) * eased), 0, canvas.height - from.height);
      paintCard(canvas, card, { ...from, x, y }, scene.look);
    }
    yield { canvas, delay: step === framesInSlide ? lastDelay : delays.sliding };
  }
}
