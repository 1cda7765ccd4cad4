import fc from "fast-check";
import { rate, rating } from "openskill";
import { expect, test } from "vitest";
import { firstSkill, skillAfter } from "../../src/games/skill.ts";

const skills = fc.record({
  mu: fc.double({ min: -25, max: 100, noNaN: true }),
  sigma: fc.double({ min: 0.1, max: 10, noNaN: true }),
});

test("a newcomer's skill is openskill's", () => {
  expect(firstSkill).toEqual(rating());
});

test.each([
  { result: "win", score: 1, rank: [1, 2] },
  { result: "draw", score: 0.5, rank: [1, 1] },
  { result: "loss", score: 0, rank: [2, 1] },
])("a $result changes a skill as openskill does", ({ score, rank }) => {
  const agrees = fc.property(skills, skills, (own, opponent) => {
    const [[expected]] = rate([[own], [opponent]], { rank });
    const after = skillAfter(own, opponent, score);
    expect(after.mu).toBeCloseTo(expected.mu, 10);
    expect(after.sigma).toBeCloseTo(expected.sigma, 10);
  });
  fc.assert(agrees, { seed: 1, numRuns: 300 });
});
