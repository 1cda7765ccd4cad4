import { describe, expect, it } from "vitest";
import { fullDeck } from "../../src/games/kasino/cards.ts";
import { Face, type Position } from "../../src/games/minesweeper/faces.ts";
import { cardsEmoji, cardsText } from "../../src/render/kasino/text.ts";
import { boardEmoji, faceEmoji } from "../../src/render/minesweeper/emoji.ts";
import { boardText } from "../../src/render/minesweeper/text.ts";

const everyEmoji = /\p{RGI_Emoji}|\p{Regional_Indicator}/gv;

function covered(width: number, height: number): Position {
  return { width, height, mines: 1, faces: Face.covered.repeat(width * height) };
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

  it("holds boards up to 12×12, and none that a client would cut short or that run out of letters", () => {
    expect(boardEmoji(covered(12, 12))?.match(everyEmoji)).toHaveLength(156);
    expect(boardEmoji(covered(13, 13))).toBeNull();
    expect(boardEmoji(covered(27, 1))).toBeNull();
  });

  it("writes each card differently, in two emoji", () => {
    expect(new Set(fullDeck.map((card) => cardsEmoji([card]))).size).toBe(52);
    expect(cardsEmoji(fullDeck).match(everyEmoji)).toHaveLength(104);
  });
});
