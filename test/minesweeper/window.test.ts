import { expect, test } from "vitest";
import { countFaces } from "../../src/games/minesweeper/actions.ts";
import type { Position } from "../../src/games/minesweeper/faces.ts";
import type { Area } from "../../src/games/minesweeper/grid.ts";
import { presets } from "../../src/games/minesweeper/sizes.ts";
import { followed, jumps } from "../../src/services/minesweeper/chat/follow.ts";
import { buttonOf, isSamePlace, windowAt } from "../../src/services/minesweeper/chat/window.ts";
import { countingMoves, flaglessMoves, playWithWindow, type Style } from "../support/simulated-player.ts";

const games = ["one", "two", "three"].map((seed) => playWithWindow({ size: presets.medium }, seed));
// Before the first flag, nothing tells this player from one who sets none.
const steps = games.flatMap((game) => game.steps).filter(({ board }) => board.faces.includes("F"));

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
  expect(steps.filter(({ arrows }) => arrows > 0).length).toBeLessThan(steps.length / 20);
});

/** Arrow presses in three large games, to reach moves that counting finds. */
function arrowsOf(style: Style): number {
  return ["one", "two", "three"]
    .flatMap((seed) => playWithWindow({ size: presets.large }, seed, style).steps)
    .reduce((sum, { arrows, wasCounted }) => sum + (wasCounted ? arrows : 0), 0);
}

test.each([
  ["flags every mine", countingMoves],
  ["sets no flags", flaglessMoves],
])("a player who %s needs no arrow to reach a counting move", (_, style) => {
  expect(arrowsOf(style)).toBe(0);
});

test("a player who stops flagging is soon followed again", () => {
  const tiring: Style = (board) => (countFaces(board.faces, "F") < 10 ? countingMoves : flaglessMoves)(board);
  expect(arrowsOf(tiring)).toBeLessThan(30);
});

test("the window waits at a mine only for a player who flags", () => {
  const windowOn = (faces: string): number => {
    const board = { width: 20, height: 1, mines: 4, faces };
    return followed(board, windowAt(board, { column: 0, row: 0 })).column;
  };
  expect(windowOn(".1#1.1F1.1F1.1F1####")).toBe(0);
  expect(windowOn(".1#1.1#1.1#1.1#1####")).toBeGreaterThan(11);
});

test("on a fresh board with nothing to open, the window goes to a mine that can be flagged", () => {
  const board = { width: 20, height: 1, mines: 3, faces: "..............1#####" };
  expect(followed(board, windowAt(board, { column: 0, row: 0 })).column).toBe(11);
});

test("jumps pass over areas where a player who sets no flags has only mines left", () => {
  const board = { width: 20, height: 1, mines: 4, faces: ".1#1.1#1.1#1.1#1####" };
  const found = jumps(board, windowAt(board, { column: 0, row: 0 }));
  expect(found.map(({ window, countable }) => [window.column, countable])).toEqual([[15, 1]]);
});

test("jumps lead only to areas with covered cells, those with counting moves first", () => {
  const board = { width: 20, height: 1, mines: 3, faces: "...1F##########1...." };
  const found = jumps(board, windowAt(board, { column: 15, row: 0 }));
  expect(found.map(({ window, countable, covered }) => [window.column, countable, covered])).toEqual([
    [10, 1, 5],
    [5, 0, 5],
  ]);
});
