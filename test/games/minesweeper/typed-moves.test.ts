import fc from "fast-check";
import { expect, test } from "vitest";
import { cellName } from "../../../src/games/minesweeper/grid.ts";
import { parseTypedMoves } from "../../../src/games/minesweeper/typed-moves.ts";

const grid = { width: 30, height: 16 };

const visible = (text: string) => text.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");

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
  ["C3.", "open C3"],
  ["flag: c3", "flag C3"],
  ["c3 and d4", "open C3, open D4"],
  ["Avaa c3 ja d4, sitten lippu ruutuun e5!", "open C3, open D4, flag E5"],
  ["🚩 c3", "flag C3"],
  ["a1 🚩c3 ❓\ufe0f d4", "open A1, flag C3, mark D4"],
  ["?c3", "mark C3"],
  ["reveal c3", "open C3"],
  ["`a1 b2 f c3`", "open A1, open B2, flag C3"],
  ["“C3”, **d4** & (e5)", "open C3, open D4, open E5"],
  ["ｃ３\u00a0c-4\u200b", "open C3, open C4"],
  ["a1, f, c3", "open A1, flag C3"],
  ["a1, flag c3. Open d4", "open A1, flag C3, open D4"],
  ["put a flag on c3", "flag C3"],
  ["a1 remove flag c3", "open A1, unflag C3"],
  ["poista lippu c3", "unflag C3"],
  ["a1 question mark c3", "open A1, mark C3"],
  ["ac3", "open AC3"],
  ["remove a flag from c3", "unflag C3"],
  ["remove the question mark from c3", "unflag C3"],
  ["a1, put a flag on c3", "open A1, flag C3"],
  ["a a1, laita lippu c3", "open A1, flag C3"],
  ["a1 flag: c3", "open A1, flag C3"],
  ["tap 🚩 c3", "flag C3"],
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
  ["c3?", { code: "verb-alone", word: "?" }],
  ["c3 flag, d4", { code: "verb-after-cell", word: "flag", meant: "flag c3" }],
  ["c3: lippu\nd4", { code: "verb-after-cell", word: "lippu", meant: "lippu c3" }],
  ["c3 f and d4", { code: "verb-after-cell", word: "f", meant: "f c3" }],
  ["c3🚩 d4", { code: "verb-after-cell", word: "🚩", meant: "🚩 c3" }],
  ["c3 (flag) d4", { code: "verb-after-cell", word: "flag", meant: "flag c3" }],
  ["c3 flag open d4", { code: "verb-after-cell", word: "flag", meant: "flag c3" }],
  ["fc3", { code: "missing-space", word: "fc3", meant: "f c3" }],
  ["lippuC3", { code: "missing-space", word: "lippuC3", meant: "lippu C3" }],
  ["c3d4", { code: "missing-space", word: "c3d4", meant: "c3 d4" }],
  ["c3-c5", { code: "unknown-word", word: "c3-c5" }],
  ["c3..c5", { code: "unknown-word", word: "c3..c5" }],
  ["C3:E5", { code: "unknown-word", word: "C3:E5" }],
  ["c3: flag d4", { code: "verb-after-cell", word: "flag", meant: "flag c3" }],
  ["flag a c3", { code: "verb-alone", word: "flag" }],
  ["🚩 tap c3", { code: "verb-alone", word: "🚩" }],
  ["laita c3", { code: "unknown-word", word: "laita" }],
  ["! c3", { code: "unknown-word", word: "!" }],
  ["!c3", { code: "unknown-word", word: "!c3" }],
  ["*c3", { code: "unknown-word", word: "*c3" }],
  ["not c3", { code: "unknown-word", word: "not" }],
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
    else if ("word" in parsed.problem) expect(visible(text)).toContain(parsed.problem.word);
    else expect(visible(text)).not.toMatch(/\d/);
  });
  fc.assert(holds, { seed: 3, numRuns: 2000 });
});
