import fc from "fast-check";
import { expect, test } from "vitest";
import { cellName } from "../../../src/games/minesweeper/grid.ts";
import { parseTypedMoves } from "../../../src/games/minesweeper/typed-moves.ts";

const grid = { width: 30, height: 16 };

function read(text: string) {
  const parsed = parseTypedMoves(text, grid);
  return "problem" in parsed
    ? parsed.problem
    : parsed.actions.map(({ verb, cell }) => `${verb} ${cellName(grid, cell)}`).join(", ");
}

test.each([
  ["a1 b2", "open A1, open B2"],
  ["a1 f c3 d4 o e5", "open A1, flag C3, flag D4, open E5"],
  [" FLAG 1a;AD16,\n16ad ", "flag A1, flag AD16, flag AD16"],
  ["f f1 c c1 u u1 ? o1", "flag F1, chord C1, unflag U1, mark O1"],
  ["lippu a1 poista a1 merkitse b1 raivaa c1 avaa d1", "flag A1, unflag A1, mark B1, chord C1, open D1"],
])("%j is read", (text, actions) => {
  expect(read(text)).toBe(actions);
});

test.each([
  ["a1 flg b2", { code: "unknown-word", word: "flg" }],
  ["a1 constructor", { code: "unknown-word", word: "constructor" }],
  ["a1 AE1", { code: "off-the-board", word: "AE1" }],
  ["a0", { code: "off-the-board", word: "a0" }],
  ["a17", { code: "off-the-board", word: "a17" }],
  ["c3 f", { code: "verb-alone", word: "f" }],
  [" , ", { code: "empty" }],
])("%j is refused whole", (text, problem) => {
  expect(read(text)).toEqual(problem);
});

test("a text over the limit is refused", () => {
  expect(read("a1 ".repeat(1334))).toEqual({ code: "too-long" });
});

test("any text gives cells on the board, or names a word that it holds", () => {
  const word = fc.oneof(
    fc.string({ unit: "binary", maxLength: 4 }),
    fc.stringMatching(/^[a-z]{0,3}\d{0,6}$/),
    fc.constantFrom("f", "?", "open"),
  );
  const holds = fc.property(fc.array(word, { maxLength: 4 }), (words) => {
    const text = words.join(" ");
    const parsed = parseTypedMoves(text, grid);
    if ("actions" in parsed)
      for (const { cell } of parsed.actions)
        expect(Number.isInteger(cell) && cell >= 0 && cell < 480).toBe(true);
    else
      expect(text).toContain("word" in parsed.problem ? parsed.problem.word : text.replace(/[^\s,;]/g, "!"));
  });
  fc.assert(holds, { seed: 3, numRuns: 2000 });
});
