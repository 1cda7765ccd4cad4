import { GifReader } from "omggif";
import { describe, expect, it } from "vitest";
import { fullDeck } from "../../src/games/kasino/cards.ts";
import type { KasinoView, PlayedCard, SeatView } from "../../src/games/kasino/types.ts";
import { defaultAppearance } from "../../src/render/appearance.ts";
import { animateTurn } from "../../src/render/kasino/animation.ts";
import { handSlot, tableLayout, tableSlots } from "../../src/render/kasino/layout.ts";
import type { TableOverlays } from "../../src/render/kasino/overlays.ts";
import { drawTable } from "../../src/render/kasino/picture.ts";
import { type Box, inset } from "../../src/render/paint/geometry.ts";
import {
  changeBetween,
  decodePng,
  difference,
  distinctCount,
  liesWithin,
  playGif,
  sizeOf,
} from "./pixels.ts";
import { itemAt, labels, viewsOfRound } from "./samples.ts";

const round = viewsOfRound(2);
const view: KasinoView = { ...itemAt(round, 0), hand: ["AH", "7S", null, "KC"], table: ["9C", "5D", "7H"] };
const layout = tableLayout(view);

function draw(shown: KasinoView, marks: Partial<TableOverlays> = {}): Buffer {
  return drawTable(shown, { labels, ...marks }, defaultAppearance);
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

describe("the table's picture", () => {
  it.each([
    [2, 0],
    [3, 2],
    [4, null],
  ])("keeps one size through a round of %i seats, seen from seat %s", (seats, viewer) => {
    const sizes = viewsOfRound(seats, viewer).map((shown) => sizeOf(draw(shown)));
    const first = itemAt(sizes, 0);
    expect(sizes).toEqual(sizes.map(() => first));
    expect(first.width / first.height).toBeLessThanOrEqual(11 / 7);
  });

  it("lays up to 52 cards on the felt with none covering another", () => {
    for (let count = 0; count <= fullDeck.length; count++) {
      const slots = tableSlots(layout.felt, count);
      expect(slots.filter((slot) => liesWithin(slot, inset(layout.felt, 4)))).toHaveLength(count);
      expect(slots.flatMap((slot) => slots.filter((other) => overlap(slot, other)))).toHaveLength(count);
    }
  });

  it("draws every card differently, on the fullest table too", () => {
    const crowd = fullDeck.slice(0, 50);
    expect(distinctCount(fullDeck.map((card) => draw({ ...view, table: [card] })))).toBe(52);
    expect(distinctCount(fullDeck.map((card) => draw({ ...view, table: [...crowd, card] })))).toBe(52);
  });

  it("makes a playable, a chosen and a picked card stand out where it lies", () => {
    const [playable, chosen] = [draw(view, { playable: ["7S"] }), draw(view, { chosen: "7S" })];
    const inHand = inset(handSlot(itemAt(layout.seats, 0), 1), -24);
    const onTable = inset(itemAt(tableSlots(layout.felt, 3), 2), -10);
    expect(liesWithin(changeBetween(draw(view), playable), inHand)).toBe(true);
    expect(liesWithin(changeBetween(playable, chosen), inHand)).toBe(true);
    expect(liesWithin(changeBetween(draw(view), draw(view, { picked: ["7H"] })), onTable)).toBe(true);
  });

  it.each<Partial<SeatView>>([{ total: 12 }, { sweeps: 2 }, { pile: ["3H"] }, { handSize: 1 }])(
    "shows %j in that seat's panel",
    (change) => {
      const four = itemAt(viewsOfRound(4), 0);
      const seats = four.seats.with(2, { ...itemAt(four.seats, 2), ...change });
      const changed = changeBetween(draw(four), draw({ ...four, seats }));
      expect(liesWithin(changed, itemAt(tableLayout(four).seats, 2))).toBe(true);
    },
  );

  it("shows whose turn it is", () => {
    expect(distinctCount([0, 1, null].map((turn) => draw({ ...view, turn })))).toBe(3);
  });

  it("shows what the opponent played, took and swept in the deal before, on a line of its own", () => {
    const played: PlayedCard = { seat: 1, play: "KS", take: [], deal: 1, sweep: null, timedOut: false };
    const changes: Partial<PlayedCard>[] = [
      {},
      { play: "QS" },
      { take: ["KH"] },
      { take: ["KH"], sweep: "scored" },
      { take: fullDeck.slice(13), sweep: "scored" },
    ];
    const nextDeal = { ...view, deal: 2 };
    const pictures = changes.map((change) => draw({ ...nextDeal, history: [{ ...played, ...change }] }));
    expect(distinctCount(pictures)).toBe(changes.length);
    for (const picture of pictures) {
      expect(liesWithin(changeBetween(draw(nextDeal), picture), itemAt(layout.plays, 0))).toBe(true);
    }
  });

  it("keeps a round's leftovers on the felt", () => {
    const end = itemAt(round, -1);
    expect(liesWithin(changeBetween(draw(end), draw({ ...end, sheet: null })), layout.felt)).toBe(true);
  });
});

describe("a turn's animation", () => {
  it.each([
    ["the first deal", round, 0],
    ["a new deal", round, 8],
    ["the end of a round", round, -1],
    ["a table of four", viewsOfRound(4), 20],
    ["a spectator's table", viewsOfRound(3, null), 7],
  ])("plays once, and begins and ends on the still picture of %s", (_, views, turn) => {
    const shown = itemAt(views, turn);
    const gif = animateTurn(shown, { labels }, defaultAppearance);
    const still = decodePng(draw(shown));
    expect(difference(playGif(gif), still)).toBeNull();
    expect(difference(playGif(gif, 1), still)).toBeNull();
    expect(difference(playGif(gif, 2), still) !== null).toBe(shown.history.length > 0);
    expect(new GifReader(gif).loopCount()).toBeNull();
    expect(gif.length).toBeLessThan(400_000);
  });
});
