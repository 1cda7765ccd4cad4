import { expect, test } from "vitest";
import type { Action, Verb } from "../../../src/games/minesweeper/actions.ts";
import { showsKnowledge } from "../../../src/games/minesweeper/audit/chance.ts";
import { generateLayout } from "../../../src/games/minesweeper/generator/index.ts";
import { type Rules, usualRules } from "../../../src/games/minesweeper/rules.ts";
import { presets } from "../../../src/games/minesweeper/sizes.ts";
import { seededRandom, shuffled } from "../../../src/games/random.ts";
import { playHonestly, playOneBoard } from "./honest-player.ts";

const size = presets.large;
const { mines } = generateLayout({ size, start: 0, kind: "no-guess", seed: "audit" }, () => false);
const cells = [...Array(size.width * size.height).keys()];
const safe = cells.filter((cell) => !mines.includes(cell));
const all = (verb: Verb, some: readonly number[]): Action[] => some.map((cell) => ({ verb, cell }));
const singly = (actions: Action[]) => actions.map((action) => [action]);
const decoy = [all("flag", safe.slice(-1)), all("unflag", safe.slice(-1))];

test.each<[string, Action[][], Partial<Rules>?]>([
  ["typing every safe cell at once", [all("open", safe)]],
  [
    "opening every safe cell one by one, in no order",
    singly(all("open", shuffled(safe, seededRandom("order")))),
  ],
  ["flagging every mine at once", [all("flag", mines)]],
  ["flagging every mine one by one", singly(all("flag", mines))],
  ["flagging them after a wrong flag", [...decoy, ...singly(all("flag", mines))]],
  ["letting swift controls clear around them", [...decoy, all("flag", mines)], { controls: "swift" }],
  [
    "chording everywhere in one batch",
    [...decoy, all("flag", mines.slice(1)), Array(20).fill(all("chord", cells)).flat(), all("open", safe)],
  ],
  ["losing two lives on the way", [all("open", [...mines.slice(-2), ...safe])]],
])("%s shows knowledge", (_, batches, rules) => {
  expect(showsKnowledge({ rules: { ...usualRules, size, ...rules }, mines, opening: 0, batches })).toBe(true);
});

test("the line is a chance of 1 in 10,000", () => {
  // In one row, with a 1 at its end, the other mines can lie anywhere beyond the first.
  const flagsRight = (width: number) => {
    const rules = { ...usualRules, size: { width, height: 1, mines: 5 } };
    const row = [1, 4, 6, 8, 10];
    return showsKnowledge({ rules, mines: row, opening: 0, batches: [all("flag", row)] });
  };
  // 4 mines lie in 23 cells in 8,855 ways, and in 24 in 10,626.
  expect([flagsRight(25), flagsRight(26)]).toEqual([false, true]);
});

test("nothing sent before the mines are laid can show knowledge of them", () => {
  const batches = [all("open", safe)];
  expect(showsKnowledge({ rules: { ...usualRules, size }, mines, opening: null, batches })).toBe(false);
});

test("honest players who share a small board are not taken for copies", () => {
  const games = [0, 1, 2].flatMap((board) => [...playOneBoard(presets.small, `crowd/small/${board}`, 100)]);
  expect(games.filter(({ isJudged }) => isJudged).length).toBeGreaterThan(200);
  expect(games.filter(({ isCopy }) => isCopy)).toEqual([]);
});

test("honest wins stand", () => {
  const games = Array.from({ length: 150 }, (_, game) => playHonestly(presets.small, `honest/${game}`));
  const wins = games.filter(({ isJudged }) => isJudged);
  expect(wins.length).toBeGreaterThan(50);
  expect(wins.filter(({ isHeld }) => isHeld())).toEqual([]);
});
