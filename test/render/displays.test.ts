import { describe, expect, it } from "vitest";
import { fullDeck } from "../../src/games/kasino/cards.ts";
import { Face, type Position } from "../../src/games/minesweeper/faces.ts";
import { cardsEmoji, cardsText } from "../../src/render/kasino/text.ts";
import { boardEmoji, faceEmoji } from "../../src/render/minesweeper/emoji.ts";
import { boardText, windowText } from "../../src/render/minesweeper/text.ts";

const everyEmoji = /\p{RGI_Emoji}|\p{Regional_Indicator}/gv;

function covered(width: number, height: number): Position {
  return { width, height, mines: 1, faces: Face.covered.repeat(width * height) };
}

function hintAt(cell: number, wrongFlag: number | null = null) {
  return { cell, proof: [], wrongFlag };
}

describe("the text display", () => {
  it("is a line of letters, then numbered rows", () => {
    expect(boardText({ width: 5, height: 2, mines: 2, faces: ".1F##.12#?" }).split("\n")).toEqual([
      "   A B C D E",
      " 1 . 1 F # #",
      " 2 . 1 2 # ?",
    ]);
  });

  it("puts two spaces between cells only beyond 26 columns", () => {
    expect(boardText(covered(26, 1))).toMatch(/ Y Z\n 1( #){26}$/);
    expect(boardText(covered(28, 1))).toMatch(/ {2}Z AA AB\n 1( {2}#){28}$/);
  });

  it("has a close-up of the window, with the hinted cell in brackets", () => {
    const view = { ...covered(28, 10), faces: `${"#".repeat(277)}1F#` };
    const window = { column: 25, row: 8, width: 3, height: 2 };
    expect(windowText(view, { window, hint: hintAt(279) })).toEqual([
      "|    Z AA AB |",
      "| 9  #  #  # |",
      "|10  1  F [#]|",
    ]);
    expect(windowText(view, { window })?.at(-1)).toBe("|10  1  F  # |");
  });

  it("has no close-up of a whole board, unless there is a hint to show", () => {
    const window = { column: 0, row: 0, width: 2, height: 1 };
    expect(windowText(covered(2, 1), { window })).toBeNull();
    expect(windowText(covered(2, 1), { window, hint: hintAt(0) })).toEqual(["|    A  B |", "| 1 [#] # |"]);
  });

  it("writes cards by name", () => {
    expect(cardsText(["7S", "TD", "KH", "AC"])).toBe("7♠ 10♦ K♥ A♣");
  });
});

describe("the emoji display", () => {
  it("has its own emoji for each face, valid on a button", () => {
    const emoji = [...Object.values(Face), ..."12345678"].map(faceEmoji);
    expect(new Set(emoji).size).toBe(15);
    for (const one of emoji) expect(one).toMatch(/^\p{RGI_Emoji}$/v);
  });

  it("keeps column letters from merging into flags, and numbers rows beyond 10", () => {
    const lines = boardEmoji(covered(3, 12))?.split("\n");
    expect(lines?.[0]).toBe("🇦\u200b🇧\u200b🇨");
    expect(lines?.[12]).toBe("⬜⬜⬜ 12");
  });

  it("holds boards up to 12×12, and none that a client would cut short or a phone would wrap", () => {
    expect(boardEmoji(covered(12, 12))?.match(everyEmoji)).toHaveLength(156);
    expect(boardEmoji(covered(13, 13))).toBeNull();
    expect(boardEmoji(covered(6, 30))).toBeNull();
    expect(boardEmoji(covered(20, 5))).toBeNull();
  });

  it("tints the window and points at its rows, unless it is the whole board", () => {
    const view = { width: 4, height: 3, mines: 1, faces: "..1#..1#..1#" };
    const window = { column: 1, row: 1, width: 3, height: 2 };
    expect(boardEmoji(view, { window })?.split("\n").slice(1)).toEqual([
      "⬛⬛1️⃣⬜ 1",
      "⬛🟫1️⃣🟨 2 ◄",
      "⬛🟫1️⃣🟨 3 ◄",
    ]);
    expect(boardEmoji(view, { window: { column: 0, row: 0, width: 4, height: 3 } })).toBe(boardEmoji(view));
  });

  it("shows the hinted cell and a wrong flag", () => {
    const view = { width: 3, height: 1, mines: 1, faces: "#F#" };
    expect(boardEmoji(view, { hint: hintAt(2, 1) })?.split("\n")[1]).toBe("⬜❌🟢 1");
  });

  it("spends no more emoji on a marked board", () => {
    const marks = { window: { column: 3, row: 3, width: 5, height: 5 }, hint: hintAt(40) };
    expect(boardEmoji(covered(12, 12), marks)?.match(everyEmoji)).toHaveLength(156);
  });

  it("writes each card differently, in two emoji", () => {
    expect(new Set(fullDeck.map((card) => cardsEmoji([card]))).size).toBe(52);
    expect(cardsEmoji(fullDeck).match(everyEmoji)).toHaveLength(104);
  });
});
