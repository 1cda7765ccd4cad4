import { expect, test } from "vitest";
import { buttonOf, isSamePlace, windowAt } from "../../src/commands/minesweeper/window.ts";
import { jumps } from "../../src/commands/minesweeper/work.ts";
import type { Position } from "../../src/games/minesweeper/faces.ts";
import type { Area } from "../../src/games/minesweeper/grid.ts";
import { presets } from "../../src/games/minesweeper/sizes.ts";
import { countingMoves, playWithWindow } from "./simulated-player.ts";

const games = ["one", "two", "three"].map((seed) => playWithWindow({ size: presets.medium }, seed));
const steps = games.flatMap((game) => game.steps);

function hasWork(board: Position, window?: Area) {
  return countingMoves(board).some(
    ({ verb, cell }) => verb !== "chord" && (!window || buttonOf(board, window, cell) !== null),
  );
}

test("the window stays while a counting move is left in it", () => {
  const busy = steps.filter(({ board, before }) => hasWork(board, before));
  expect(busy.length).toBeGreaterThan(100);
  expect(busy.filter(({ before, after }) => !isSamePlace(before, after))).toEqual([]);
});

test("otherwise it slides to a place that has one", () => {
  const idle = steps.filter(({ board, before }) => !hasWork(board, before) && hasWork(board));
  expect(idle.length).toBeGreaterThan(20);
  expect(idle.filter(({ board, after }) => !hasWork(board, after))).toEqual([]);
});

test("a player who follows it wins, and seldom has to move it", () => {
  expect(games.map(({ result }) => result.how)).toEqual(["won", "won", "won"]);
  expect(steps.filter(({ neededJump }) => neededJump).length).toBeLessThan(steps.length / 20);
});

test("jumps lead only to areas with covered cells, those with counting moves first", () => {
  const board = { width: 20, height: 1, mines: 3, faces: "...1F##########1...." };
  const found = jumps(board, windowAt(board, { column: 15, row: 0 }));
  expect(found.map(({ window, countable, covered }) => [window.column, countable, covered])).toEqual([
    [10, 1, 5],
    [5, 0, 5],
  ]);
});
