import { expect, test } from "vitest";
import { type Pairing, swissPairings } from "../../src/games/events/pairings.ts";
import { seededRandom, shuffled } from "../../src/games/random.ts";

const hasMet = (earlier: readonly Pairing[], [one, other]: Pairing) =>
  earlier.some((table) => table.length === 2 && table.includes(one) && table.includes(other));

/** By trying every pairing. */
function fewestRematches([first, ...others]: readonly number[], earlier: readonly Pairing[]): number {
  if (first === undefined) return 0;
  const costs = others.map(
    (other, at) =>
      Number(hasMet(earlier, [first, other])) + fewestRematches(others.toSpliced(at, 1), earlier),
  );
  return Math.min(...costs);
}

test("neighbours in rank meet, and the last meets the computer", () => {
  expect(swissPairings([4, 2, 0, 1, 3], [])).toEqual([[4, 2], [0, 1], [3]]);
  expect(swissPairings([4, 2, 0, 1, 3], [[2, 4], [3]])).toEqual([[4, 0], [2, 3], [1]]);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 17, 18, 199, 200])(
  "ten rounds of %i players have the fewest rematches, and share the computer out evenly",
  (count) => {
    const random = seededRandom(`pairings ${count}`);
    const seats = [...Array(count).keys()];
    const earlier: Pairing[] = [];
    for (let round = 0; round < 10; round++) {
      const tables = swissPairings(shuffled(seats, random), earlier);
      expect(tables.flat().toSorted((one, other) => one - other)).toEqual(seats);
      const pairs = tables.filter(({ length }) => length === 2);
      expect(pairs).toHaveLength(Math.floor(count / 2));
      const fewest = count > 10 ? 0 : fewestRematches(pairs.flat(), earlier);
      expect(pairs.filter((pair) => hasMet(earlier, pair))).toHaveLength(fewest);
      earlier.push(...tables);
    }
    const byes = seats.map((seat) => earlier.filter((table) => `${table}` === `${seat}`).length);
    expect(Math.max(...byes) - Math.min(...byes)).toBeLessThanOrEqual(1);
  },
);
