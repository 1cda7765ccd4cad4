import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Position } from "../../../../src/games/minesweeper/faces.ts";
import { cellAt, cellName, type Point, parsePoint } from "../../../../src/games/minesweeper/grid.ts";
import { explain, explainEasiest, solve } from "../../../../src/games/minesweeper/solver/explain.ts";
import { difficultyOf } from "../../../../src/games/minesweeper/solver/patterns.ts";
import { bruteForce, drawn, shareWithMine, smallPositions } from "./positions.ts";

function patternOf(position: Position, name: string) {
  const found = explain(solve(position), cellAt(position, parsePoint(name) as Point));
  return found && [found.pattern, ...found.numbers.map((cell) => cellName(position, cell))].join(" ");
}

describe("the pattern that proves a cell", () => {
  it.each([
    ["single C1", "D1", drawn(2, "1#1###")],
    ["1-1 A1 A2", "A3", drawn(1, "1#", "1#", "##")],
    ["1-2-1 A2 B2 C2", "B1", drawn(2, "###", "121")],
    ["1-2-1 B1 B2 B3", "A2", drawn(2, "#1", "#2", "#1")],
    ["1-2-2-1 A2 B2 C2 D2", "A1", drawn(2, "####", "1221")],
    ["1-2 A2 B2", "C1", drawn(3, "####", "122#", "..1#")],
    ["reduced-1-1 A2 B2", "C1", drawn(3, "####", "222#", "1X1#")],
    ["reduced-1-2-1 A2 B2 C2", "B1", drawn(3, "###", "232", "1X1")],
    ["count B1", "D1", drawn(1, "#1##")],
    [null, "A1", drawn(1, "#1##")],
  ])("is %s", (expected, cell, position) => {
    expect(patternOf(position, cell)).toBe(expected);
  });

  it("is given for just the cells that brute force proves, by numbers that are enough", () => {
    const seen = new Set<string>();
    fc.assert(
      fc.property(smallPositions, (position) => {
        const solved = solve(position);
        const layouts = bruteForce(position);
        const difficulties: number[] = [];
        for (const [cell, face] of [...position.faces].entries()) {
          if (!"#F?".includes(face)) continue;
          const [risk, found] = [shareWithMine(layouts, cell), explain(solved, cell)];
          expect(found !== null).toBe(risk === 0 || risk === 1);
          if (!found || risk === 1) continue;
          seen.add(found.pattern);
          difficulties.push(difficultyOf(found.pattern));
          expect(found.proof).toEqual(expect.arrayContaining(found.numbers));
          if (difficulties.length > 1) continue;
          expect(shareWithMine(bruteForce(position, found.proof, found.reason === "count"), cell)).toBe(0);
        }
        const easiest = explainEasiest(solved);
        expect(easiest ? difficultyOf(easiest.pattern) : Infinity).toBe(Math.min(...difficulties));
      }),
      { seed: 5, numRuns: 200 },
    );
    expect(seen.size).toBeGreaterThanOrEqual(8);
  });
});
