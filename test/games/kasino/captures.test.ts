import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  bestCaptures,
  canCapture,
  groupLeft,
  isCapture,
  legalCaptures,
  splitCapture,
  usualWeight,
} from "../../../src/games/kasino/captures.ts";
import { type Card, fullDeck, handValue, tableValue, without } from "../../../src/games/kasino/cards.ts";
import { defaultRules } from "../../../src/games/kasino/house-rules.ts";
import { cards } from "./support.ts";

const sumOf = (some: readonly Card[]): number => some.reduce((sum, card) => sum + tableValue(card), 0);
const weightOf = (some: readonly Card[]): number => some.reduce((sum, card) => sum + usualWeight(card), 0);

/** Every subset of the table, and whether it is one group or a capture with one more group. */
function bruteForce(play: Card, table: readonly Card[]): { take: Card[]; isLegal: boolean }[] {
  const subsets = Array.from({ length: 2 ** table.length }, (_, mask) =>
    table.filter((_, place) => mask & (1 << place)),
  );
  const groups = subsets.flatMap((subset, mask) => (sumOf(subset) === handValue(play) ? [mask] : []));
  const legal = new Set(groups);
  for (const mask of legal) for (const group of groups) if ((mask & group) === 0) legal.add(mask | group);
  return subsets.map((take, mask) => ({ take, isLegal: legal.has(mask) }));
}

function forTables(check: (play: Card, table: Card[]) => void): void {
  const lowCards = fullDeck.filter((card) => tableValue(card) <= 7);
  const tables = fc.oneof(
    ...[fullDeck, lowCards].map((from) => fc.shuffledSubarray([...from], { maxLength: 10 })),
  );
  fc.assert(
    fc.property(fc.constantFrom(...fullDeck), tables, (play, table) => check(play, without(table, [play]))),
    { seed: 1, numRuns: 150 },
  );
}

describe("a capture", () => {
  test.each([
    ["KD", "KS 7H 6H", true],
    ["KD", "7H 6H", true],
    ["KD", "9H 5H", false],
    ["KD", "", false],
    ["AD", "AS", false],
    ["AD", "KS AS", true],
    ["2S", "2H", false],
    ["2S", "9H 6H", true],
    ["TD", "TH", false],
    ["TD", "TH 6H", true],
    ["TH", "TD", true],
    ["9H", "8S 8H 2C", false],
  ] as const)("of %s taking [%s] is legal: %s", (play, take, isLegal) => {
    expect(isCapture(play, cards(take))).toBe(isLegal);
  });

  test("is checked as brute force checks it", () => {
    forTables((play, table) => {
      const subsets = bruteForce(play, table);
      expect(subsets.filter(({ take, isLegal }) => isCapture(play, take) !== isLegal)).toEqual([]);
      expect(canCapture(play, table)).toBe(subsets.some(({ isLegal }) => isLegal));
    });
  });
});

describe("the best captures", () => {
  test("are the heaviest that brute force finds, each once", () => {
    forTables((play, table) => {
      const all = bruteForce(play, table).flatMap(({ take, isLegal }) => (isLegal ? [take] : []));
      const weights = all.map(weightOf).sort((a, b) => b - a);
      for (const limit of [1, 5, 28]) {
        const best = bestCaptures(play, table, limit);
        expect(best.map(weightOf)).toEqual(weights.slice(0, limit));
        expect(new Set(best.map(String)).size).toBe(best.length);
        expect(all.map(String)).toEqual(expect.arrayContaining(best.map(String)));
      }
    });
  });

  test.each(cards("3H 7H TH KH AH 2S TD"))("of %s are listed on a table of 51 cards", (play) => {
    const best = bestCaptures(play, without(fullDeck, [play]), 28);
    expect(new Set(best.map(String)).size).toBe(28);
    expect(best.every((take) => isCapture(play, take))).toBe(true);
  });
});

describe("splitting a pick", () => {
  test("shows the groups that are right and the cards left over", () => {
    expect(splitCapture("KD", cards("9H 7S 5C 6H"))).toEqual({
      groups: [cards("7S 6H")],
      rest: cards("9H 5C"),
    });
  });

  test("puts as many cards in groups as brute force can", () => {
    forTables((play, table) => {
      const { groups, rest } = splitCapture(play, table);
      const most = Math.max(
        ...bruteForce(play, table).map(({ take, isLegal }) => (isLegal ? take.length : 0)),
      );
      expect(groups.flat()).toHaveLength(most);
      expect(groups.map(sumOf)).toEqual(groups.map(() => handValue(play)));
      expect([...groups.flat(), ...rest].sort()).toEqual(table.toSorted());
    });
  });

  test("refuses a huge pick whose sum is right but which cannot be split", () => {
    const pick = without(fullDeck, cards("TD 3S 3H 3D 3C AS AH AD AC 2S"));
    expect(sumOf(pick) % 16).toBe(0);
    expect(isCapture("TD", pick)).toBe(false);
    expect(splitCapture("TD", pick).rest).toEqual(expect.arrayContaining(cards("KS KH KD KC")));
  });
});

describe("the captures of laisto", () => {
  const laisto = { ...defaultRules, variant: "laisto" } as const;

  test("are the lightest that brute force finds to leave no group", () => {
    forTables((play, table) => {
      const all = bruteForce(play, table).flatMap(({ take, isLegal }) => (isLegal ? [take] : []));
      const groups = all.filter((take) => sumOf(take) === handValue(play));
      const complete = all.filter((take) =>
        groups.every((group) => group.some((card) => take.includes(card))),
      );
      expect(all.filter((take) => groupLeft({ play, take }, table) === null)).toEqual(complete);
      const weights = complete.map(weightOf).sort((a, b) => a - b);
      expect(legalCaptures(laisto, play, table, 3).map(weightOf)).toEqual(weights.slice(0, 3));
      expect(legalCaptures(laisto, play, table, 2000).sort()).toEqual(complete.sort());
    });
  });

  test.each(cards("TD 2S AH KH 7C"))("with %s from the other 51 cards are complete", (play) => {
    const table = without(fullDeck, [play]);
    const captures = legalCaptures(laisto, play, table, 29);
    expect(captures.length).toBeGreaterThan(0);
    expect(
      captures.filter((take) => !isCapture(play, take) || canCapture(play, without(table, take))),
    ).toEqual([]);
    expect(sumOf(groupLeft({ play, take: [] }, table) ?? [])).toBe(handValue(play));
  });
});
