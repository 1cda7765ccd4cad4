import { expect, test } from "vitest";
import { compareTries, type Try } from "../../src/games/tries.ts";

test("each rule of the order outweighs those after it", () => {
  const win = { progress: 1, hasBegun: true };
  const bestFirst: Try[] = [
    { ...win, durationMs: 8000 },
    { ...win, durationMs: 9000 },
    { ...win, durationMs: null, timeInDoubt: true },
    { ...win, durationMs: 3000, assisted: true },
    { progress: 0.5, hasBegun: true, durationMs: 2000 },
    { progress: 0, hasBegun: true, durationMs: 1000 },
    { progress: 0, durationMs: null },
    { ...win, durationMs: 500, isHeld: true },
    { ...win, durationMs: 100, knewSolution: true },
  ];
  expect(bestFirst.toReversed().sort(compareTries)).toEqual(bestFirst);
});
