import { expect, test, vi } from "vitest";
import { minesweeperCommand } from "../../../src/cli/minesweeper/index.ts";
import { cellName, neighbours } from "../../../src/games/minesweeper/grid.ts";
import { minesweeperPuzzles } from "../../../src/games/minesweeper/puzzles/rules.ts";
import { analyze, safeCellsOf } from "../../../src/games/minesweeper/solver/probabilities.ts";
import { chooseGrade } from "../../../src/games/puzzles.ts";
import { seededRandom } from "../../../src/games/random.ts";
import { bruteForce, drawn } from "./solver/positions.ts";

const { grades, search, solve, answers } = minesweeperPuzzles;

async function printed(...words: string[]): Promise<string[]> {
  const print = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  try {
    await minesweeperCommand().parseAsync(["puzzles", ...words], { from: "user" });
    return print.mock.calls.map(([line]) => `${line}`);
  } finally {
    print.mockRestore();
  }
}

test("the command writes every kind, each with all the cells that the exact solver proves safe", async () => {
  const puzzles = (await printed("--count", "13", "--seed", "a")).map((line) => JSON.parse(line));
  expect(puzzles.map(({ pattern }) => pattern)).toEqual(grades.map(({ kind }) => kind));
  for (const { rows, mines, safe } of puzzles) {
    expect(rows.join("/")).toMatch(/^([#0-8]{5}\/?){5}$/);
    const position = drawn(mines, ...rows.map((row: string) => row.replaceAll("0", ".")));
    const analysis = analyze(position);
    expect(analysis?.exact && safeCellsOf(analysis).map((cell) => cellName(position, cell))).toEqual(safe);
    expect(safe).not.toEqual([]);
  }
  await expect(printed("--count", "0")).rejects.toThrow("count must be from 1 to 1000000, not 0");
});

const random = seededRandom("puzzles");
const positions = Array.from({ length: 150 }, () => search(grades[0], random)).flatMap((found) =>
  found.map(({ position }) => position),
);

test("brute force finds the same safe cells", () => {
  const small = positions.filter((position) => answers(position).length <= 11);
  expect(small.length).toBeGreaterThan(40);
  for (const position of small) {
    const mined = new Set(bruteForce(position).flat());
    expect(solve(position).right).toEqual(answers(position).filter((cell) => !mined.has(cell)));
  }
});

test("no way of tapping without thinking solves a third of them", () => {
  const numbersBy = (position, cell: number): number[] =>
    neighbours(position, cell).flatMap((at) => Number(position.faces[at]) || []);
  const habits: Record<string, (position, cell: number) => number> = {
    first: (_, cell) => -cell,
    last: (_, cell) => cell,
    corner: (position, cell) => -neighbours(position, cell).length,
    middle: (_, cell) => -Math.hypot((cell % 5) - 2, Math.floor(cell / 5) - 2),
    fewestNumbers: (position, cell) => -numbersBy(position, cell).length,
    mostNumbers: (position, cell) => numbersBy(position, cell).length,
    oneNumber: (position, cell) => Number(numbersBy(position, cell).length === 1),
    byOnes: (position, cell) => -(Math.max(0, ...numbersBy(position, cell)) || 9),
    byLargest: (position, cell) => Math.max(0, ...numbersBy(position, cell)),
  };
  const safe = positions.map((position) => solve(position).right);
  for (const [name, score] of Object.entries(habits)) {
    const solved = positions.filter((position, place) =>
      safe[place].includes(answers(position).toSorted((a, b) => score(position, b) - score(position, a))[0]),
    );
    expect(solved.length / positions.length, name).toBeLessThan(1 / 3);
  }
});

test("a grade is near the rating, and more often of a kind that was missed", () => {
  const chosen = (rating: number, missed: string[] = []) =>
    Array.from({ length: 400 }, () => chooseGrade(grades, rating, missed, random));
  for (const [rating, level] of [
    [-500, 700],
    [1000, 1000],
    [1600, 1600],
    [9000, 2000],
  ]) {
    const near = chosen(rating).filter((grade) => Math.abs(grade.rating - level) <= 300);
    expect(near.length).toBeGreaterThan(360);
  }
  const share = (missed: string[]) => chosen(1300, missed).filter(({ kind }) => kind === "1-2").length / 400;
  expect(share([])).toBeLessThan(0.05);
  expect(share(["1-2"])).toBeGreaterThan(0.35);
});
