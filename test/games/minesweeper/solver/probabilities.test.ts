import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { numberOn, type Position } from "../../../../src/games/minesweeper/faces.ts";
import { neighbours } from "../../../../src/games/minesweeper/grid.ts";
import { readPuzzle } from "../../../../src/games/minesweeper/solver/clues.ts";
import { estimate } from "../../../../src/games/minesweeper/solver/estimate.ts";
import { analyze } from "../../../../src/games/minesweeper/solver/probabilities.ts";
import { bruteForce, drawn, lattice, shareWithMine, smallPositions } from "./positions.ts";

function expectAsBruteForce(position: Position): void {
  const layouts = bruteForce(position);
  const probabilities = [...position.faces].map((face, cell) => {
    if (numberOn(face) !== null) return null;
    const share = shareWithMine(layouts, cell);
    return Number.isInteger(share) ? share : expect.closeTo(share, 12);
  });
  expect(analyze(position)).toEqual(layouts.length === 0 ? null : { probabilities, exact: true });
}

function sum(values: readonly (number | null | undefined)[] = []): number {
  return values.reduce<number>((total, value) => total + (value ?? 0), 0);
}

describe("exact probabilities", () => {
  it("match brute force", () => {
    fc.assert(fc.property(smallPositions, expectAsBruteForce), { seed: 1, numRuns: 500 });
  });

  it("are refused exactly when no layout fits a changed number or mine count", () => {
    const small = fc.integer({ min: 1, max: 4 });
    fc.assert(
      fc.property(smallPositions, small, small, (position, number, mines) => {
        expectAsBruteForce({ ...position, faces: position.faces.replace(/\d/, String(number)) });
        expectAsBruteForce({ ...position, mines });
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  it("trust no flag", () => {
    expect(analyze(drawn(1, ".1F", ".1?"))?.probabilities).toEqual([null, null, 0.5, null, null, 0.5]);
  });

  it("use the mine count", () => {
    expect(analyze(drawn(1, "#1#1#"))?.probabilities).toEqual([0, null, 1, null, 0]);
    expect(analyze(drawn(2, "#1#1#"))?.probabilities).toEqual([1, null, 0, null, 1]);
  });

  it("do not overflow on the board with the most layouts", () => {
    const analysis = analyze({ width: 30, height: 30, mines: 450, faces: `1${"#".repeat(899)}` });
    expect(analysis?.exact).toBe(true);
    expect(analysis?.probabilities[1]).toBeCloseTo(1 / 3, 12);
    expect(analysis?.probabilities[899]).toBeCloseTo(449 / 896, 12);
  });
});

describe("an estimate", () => {
  const { position, mines } = lattice(30, 250);
  const analysis = analyze(position);

  it("takes over past the work limit, and says so", () => {
    expect(analysis?.exact).toBe(false);
  });

  it("adds up to each number and to the mine count", () => {
    expect(sum(analysis?.probabilities)).toBeCloseTo(250, 0);
    for (const [cell, face] of [...position.faces].entries()) {
      const around = neighbours(position, cell).map((neighbour) => analysis?.probabilities[neighbour]);
      const number = numberOn(face);
      if (number !== null) expect(Math.abs(sum(around) - number)).toBeLessThan(0.1);
    }
  });

  it.each([30, 600])("is refused when %i mines are far from fitting the numbers", (count) => {
    expect(analyze({ ...position, mines: count })).toBeNull();
  });

  it("is certain only of what is true", () => {
    const certain = [...(analysis?.probabilities.entries() ?? [])].filter(
      ([, odds]) => odds === 0 || odds === 1,
    );
    expect(certain).not.toEqual([]);
    expect(certain).toEqual(certain.map(([cell]) => [cell, Number(mines.includes(cell))]));
  });

  it("is close to the exact answer where both can be had, and never certain by itself", () => {
    const small = lattice(11, 28).position;
    const exact = analyze(small);
    const puzzle = readPuzzle(small);
    const estimated = [...(puzzle ? estimate(puzzle) : [])];
    const errors = estimated.map(([cell, odds]) => Math.abs(odds - (exact?.probabilities[cell] ?? 0)));
    expect(exact?.exact).toBe(true);
    expect(sum(errors) / errors.length).toBeLessThan(0.04);
    expect(estimated.filter(([, odds]) => odds <= 0 || odds >= 1)).toEqual([]);
  });
});
