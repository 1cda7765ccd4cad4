import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Position } from "../../../../src/games/minesweeper/faces.ts";
import { type GeneratedLayout, generateLayout } from "../../../../src/games/minesweeper/generator/index.ts";
import { type Cell, cellCount, neighbours, pointOf } from "../../../../src/games/minesweeper/grid.ts";
import { numbersOf, regionOf } from "../../../../src/games/minesweeper/layout.ts";
import {
  type BoardKind,
  boardKinds,
  presetNames,
  presets,
  type Size,
} from "../../../../src/games/minesweeper/sizes.ts";
import { findHint } from "../../../../src/games/minesweeper/solver/hint.ts";
import { analyze, safeCellsOf } from "../../../../src/games/minesweeper/solver/probabilities.ts";
import { positionOf } from "../solver/positions.ts";

type Player = (position: Position) => Cell[];

const byAnalysis: Player = (position) => {
  const analysis = analyze(position);
  return analysis ? safeCellsOf(analysis) : [];
};

const byHints: Player = (position) => {
  const hint = findHint(position);
  return hint.kind === "safe" ? [hint.cell] : [];
};

/** The player sees only the position, so this does not rest on the generator's own deductions. */
function wins(player: Player, size: Size, mines: readonly Cell[], start: Cell): boolean {
  const numbers = numbersOf(size, mines);
  const open = new Set<Cell>();
  for (
    let next = [start];
    next.length > 0;
    next = player(positionOf(size, mines, (cell) => open.has(cell)))
  ) {
    expect(next.filter((cell) => mines.includes(cell))).toEqual([]);
    for (const cell of regionOf(size, numbers, next)) open.add(cell);
    if (open.size === cellCount(size) - size.mines) return true;
  }
  return false;
}

function layoutOf(size: Size, start: Cell, seed = "test", kind: BoardKind = "no-guess"): GeneratedLayout {
  return generateLayout({ size, start, kind, seed }, () => false);
}

function sized(width: number, height: number, mines: number): Size {
  return { width, height, mines };
}

const requests = fc
  .record({ width: fc.integer({ min: 1, max: 9 }), height: fc.integer({ min: 2, max: 9 }) })
  .chain((grid) =>
    fc.record({
      size: fc.integer({ min: 1, max: cellCount(grid) - 1 }).map((mines) => ({ ...grid, mines })),
      start: fc.nat(cellCount(grid) - 1),
      kind: fc.constantFrom(...boardKinds),
      seed: fc.string(),
    }),
  );

describe("any board", () => {
  it("has its mines in order, a start as open as they allow, and a truthful noGuess", () => {
    fc.assert(
      fc.property(requests, (request) => {
        const { size, start } = request;
        const { mines, noGuess } = generateLayout(request, () => false);
        const around = [start, ...neighbours(size, start)];
        const kept = size.mines <= cellCount(size) - around.length ? around : [start];
        const allowed = [...Array(cellCount(size)).keys()].filter((cell) => !kept.includes(cell));
        expect(mines).toHaveLength(size.mines);
        expect(mines).toEqual(allowed.filter((cell) => mines.includes(cell)));
        expect(noGuess).toBe(wins(byAnalysis, size, mines, start));
      }),
      { seed: 4, numRuns: 400 },
    );
  });

  it.each(boardKinds)("of kind %s is fixed by its seed", (kind) => {
    expect(layoutOf(presets.large, 7, "a", kind)).toEqual(layoutOf(presets.large, 7, "a", kind));
    expect(layoutOf(presets.large, 7, "a", kind)).not.toEqual(layoutOf(presets.large, 7, "b", kind));
  });

  it.each([
    [16, true],
    [17, false],
    [24, true],
  ])("of 5×5 with %i mines starts in the middle", (mines, noGuess) => {
    const layout = layoutOf(sized(5, 5, mines), 12);
    expect(layout.mines).not.toContain(12);
    expect(layout.noGuess).toBe(noGuess);
  });
});

describe("a no-guess board", () => {
  it.each(presetNames)("of size %s is made from every start", (name) => {
    const starts = [...Array(cellCount(presets[name])).keys()];
    expect(starts.filter((start) => !layoutOf(presets[name], start, `${start}`).noGuess)).toEqual([]);
  });

  it.each([sized(30, 16, 99), sized(30, 16, 130), sized(30, 16, 170), sized(30, 30, 250), sized(3, 30, 12)])(
    "of $width×$height with $mines mines is cleared by logic alone",
    (size) => {
      for (const start of [0, 45, cellCount(size) - 1]) {
        const { mines, noGuess } = layoutOf(size, start);
        expect(noGuess).toBe(true);
        expect(wins(byAnalysis, size, mines, start)).toBe(true);
      }
    },
  );

  it.each(presetNames)("of size %s is won by following the hints", (name) => {
    expect(wins(byHints, presets[name], layoutOf(presets[name], 12).mines, 12)).toBe(true);
  });

  it("has its mines spread evenly, near the start and far from it", () => {
    const size = sized(30, 16, 130);
    const mines = Array.from({ length: 500 }, (_, seed) => layoutOf(size, 0, `${seed}`).mines).flat();
    for (const third of [0, 1, 2]) {
      const inThird = mines.filter((mine) => Math.floor(pointOf(size, mine).column / 10) === third);
      expect(Math.abs(inThird.length / mines.length - 1 / 3)).toBeLessThan(0.01);
    }
  });

  it("gives way to a random one, and says so, when the work limit ends a hopeless search", () => {
    const { mines, noGuess } = layoutOf(sized(30, 30, 800), 465);
    expect(mines).toHaveLength(800);
    expect(noGuess).toBe(false);
  });

  it("gives way to a random one, and says so, when time runs out", () => {
    const request = { size: sized(30, 16, 200), start: 0, kind: "no-guess", seed: "test" } as const;
    expect(generateLayout(request, () => false).noGuess).toBe(true);
    expect(generateLayout(request, () => true).noGuess).toBe(false);
  });
});
