import fc from "fast-check";
import { GifReader } from "omggif";
import { describe, expect, it } from "vitest";
import type { BoardView } from "../../src/games/minesweeper/faces.ts";
import { type Area, type Cell, cellAt, pointOf } from "../../src/games/minesweeper/grid.ts";
import { presets } from "../../src/games/minesweeper/sizes.ts";
import { seededRandom } from "../../src/games/random.ts";
import { defaultAppearance, themeNames } from "../../src/render/appearance.ts";
import { boardLayout, boxOf } from "../../src/render/minesweeper/layout.ts";
import type { BoardOverlays } from "../../src/render/minesweeper/overlays.ts";
import { drawBoard } from "../../src/render/minesweeper/picture.ts";
import { animateReplay } from "../../src/render/minesweeper/replay.ts";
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
import { boardsOfGame, itemAt } from "./samples.ts";

/** A covered board with the given faces on some cells. */
function board(width: number, height: number, shown: Record<Cell, string> = {}): BoardView {
  const faces = Array.from({ length: width * height }, (_, cell) => shown[cell] ?? "#").join("");
  return { width, height, mines: 1, faces, lastCell: null, leftAs: null };
}

function draw(view: BoardView, marks: BoardOverlays = {}): Buffer {
  return drawBoard(view, marks, defaultAppearance);
}

function cellBox(view: BoardView, cell: Cell): Box {
  return boxOf(boardLayout(view).board, { ...pointOf(view, cell), width: 1, height: 1 });
}

function windowAt(column: number, row: number): Area {
  return { column, row, width: 5, height: 5 };
}

describe("a board's picture", () => {
  it("shows nothing of the picture that was drawn before it", () => {
    const afterwards = (earlier: BoardView): Buffer => {
      drawBoard(earlier, {}, { ...defaultAppearance, theme: "classic" });
      return draw(board(9, 9));
    };
    expect(afterwards(itemAt(boardsOfGame(presets.large), -1))).toEqual(afterwards(board(9, 9)));
  });

  it("has room for every board, and is never wider than 11:7 or taller than 7:5", () => {
    for (let width = 1; width <= 30; width++) {
      for (let height = 1; height <= 30; height++) {
        const layout = boardLayout({ width, height });
        expect(layout.width / layout.height).toBeLessThanOrEqual(11 / 7);
        expect(layout.width / layout.height).toBeGreaterThanOrEqual(7 / 5);
        for (const pane of [layout.board, layout.magnifier ?? layout.board]) {
          const cells = boxOf(pane, { column: 0, row: 0, ...pane.grid });
          expect(liesWithin(inset(cells, -8), { ...layout, x: 0, y: 0 })).toBe(true);
        }
      }
    }
  });

  it("has a magnifier where cells are small and it leaves the board nearly its size", () => {
    const isMagnified = (width: number, height: number): boolean =>
      boardLayout({ width, height }).magnifier !== null;
    expect([isMagnified(30, 30), isMagnified(9, 24), isMagnified(30, 5)]).toEqual([true, true, true]);
    expect([isMagnified(16, 16), isMagnified(30, 16)]).toEqual([false, false]);
  });

  it("keeps its size from the first screen to the review", () => {
    const side = fc.integer({ min: 1, max: 30 });
    const property = fc.property(side, side, (width, height) => {
      const start = board(width, height);
      const window = { column: 0, row: 0, width: Math.min(5, width), height: Math.min(5, height) };
      const lost = { ...board(width, height, { 0: "X" }), lastCell: 0, leftAs: start.faces };
      expect(sizeOf(draw(lost, { odds: [0.5] }))).toEqual(sizeOf(draw(start, { window })));
    });
    fc.assert(property, {
      seed: 1,
      numRuns: 20,
      examples: [
        [1, 2],
        [30, 30],
      ],
    });
  });

  it.each<[string, Partial<BoardView>, BoardOverlays]>([
    ["an opened cell", board(9, 9, { 40: "3" }), {}],
    ["the last move", { lastCell: 40 }, {}],
    ["a hint", {}, { hint: { cell: 40, proof: [], wrongFlag: null } }],
    ["a safe cell", {}, { safe: [40] }],
  ])("shows %s within that cell alone", (_, change, marks) => {
    const before = board(9, 9);
    const changed = changeBetween(draw(before), draw({ ...before, ...change }, marks));
    expect(liesWithin(changed, cellBox(before, 40))).toBe(true);
  });

  it("marks a hint's proof and the wrong flag", () => {
    const view = board(9, 9, { 3: "1", 5: "F" });
    const hint = { cell: 40, proof: [], wrongFlag: null };
    const plain = draw(view, { hint });
    const proved = draw(view, { hint: { ...hint, proof: [3] } });
    const corrected = draw(view, { hint: { ...hint, wrongFlag: 5 } });
    expect(liesWithin(changeBetween(plain, proved), cellBox(view, 3))).toBe(true);
    expect(liesWithin(changeBetween(plain, corrected), cellBox(view, 5))).toBe(true);
  });

  it.each(themeNames)("tells every face from every other in the %s theme", (theme) => {
    const pictures = [..."#.12345678F?*X!"].map((face) =>
      drawBoard(board(2, 1, { 0: face }), {}, { ...defaultAppearance, theme }),
    );
    expect(distinctCount(pictures)).toBe(15);
  });

  it("tells a cell that was opened from one that the end revealed", () => {
    const end = board(3, 1, { 0: "1", 1: "*", 2: "1" });
    const changed = changeBetween(draw({ ...end, leftAs: "1#1" }), draw({ ...end, leftAs: "1##" }));
    expect(liesWithin(changed, cellBox(end, 2))).toBe(true);
  });

  it("outlines the window, unless it is the whole board", () => {
    expect(draw(board(5, 5), { window: windowAt(0, 0) })).toEqual(draw(board(5, 5)));
    const places = [{}, { window: windowAt(0, 0) }, { window: windowAt(1, 0) }];
    expect(distinctCount(places.map((marks) => draw(board(6, 5), marks)))).toBe(3);
  });

  it("magnifies the window and the cells around it, and no distant cell", () => {
    const start = board(30, 30);
    const marks = { window: windowAt(25, 11) };
    const showsOnce = (column: number, row: number): boolean => {
      const cell = cellAt(start, { column, row });
      const changed = changeBetween(draw(start, marks), draw(board(30, 30, { [cell]: "2" }), marks));
      return liesWithin(changed, cellBox(start, cell));
    };
    expect([showsOnce(24, 10), showsOnce(29, 15), showsOnce(0, 0)]).toEqual([false, false, true]);
  });

  it("never rounds a risk to a certainty", () => {
    const withOdds = (chance: number): Buffer => draw(board(2, 1), { odds: [chance, null] });
    expect(withOdds(0.001)).toEqual(withOdds(0.01));
    expect(withOdds(0.999)).toEqual(withOdds(0.99));
    expect(distinctCount([0, 0.01, 0.5, 0.99, 1].map(withOdds))).toBe(5);
  });

  it("stays under 50 kB through a large game", () => {
    const views = boardsOfGame(presets.large).filter((_, move) => move % 20 === 0);
    for (const view of views) expect(draw(view, { window: windowAt(9, 6) }).length).toBeLessThan(50_000);
  });
});

describe("a replay", () => {
  it("opens on the last move, shows each in turn, and rests on the last", () => {
    const views = boardsOfGame(presets.tiny);
    const gif = animateReplay(views, defaultAppearance);
    for (const [move, view] of views.entries()) {
      expect(difference(playGif(gif, move + 2), decodePng(draw(view)))).toBeNull();
    }
    expect(difference(playGif(gif, 1), decodePng(draw(itemAt(views, -1))))).toBeNull();
    const reader = new GifReader(gif);
    expect(reader.loopCount()).toBeNull();
    expect(reader.frameInfo(views.length).delay).toBeGreaterThan(6000);
  });

  it("merges the moves of a 30×30 game into under 1 MB, with the same ending", () => {
    const views = boardsOfGame({ width: 30, height: 30, mines: 200 });
    const gif = animateReplay(views, defaultAppearance);
    expect(gif.length).toBeLessThan(1_000_000);
    expect(new GifReader(gif).numFrames()).toBe(122);
    expect(
      difference(playGif(gif), playGif(animateReplay([itemAt(views, -1)], defaultAppearance))),
    ).toBeNull();
  });

  it("drops frames to stay under 1 MB when flags come and go all over the board", () => {
    const random = seededRandom("flags");
    const views = Array.from({ length: 48 }, () => ({
      ...board(30, 30),
      faces: Array.from({ length: 900 }, () => "#F?".charAt(random.below(3))).join(""),
    }));
    const gif = animateReplay(views, defaultAppearance);
    expect(gif.length).toBeLessThan(1_000_000);
    expect(new GifReader(gif).numFrames()).toBeLessThan(views.length);
  });
});
