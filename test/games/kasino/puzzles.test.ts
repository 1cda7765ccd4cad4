import { expect, test } from "vitest";
import type { Card } from "../../../src/games/kasino/cards.ts";
import { type Match, playCard, roundsOf, startMatch, totalsOf } from "../../../src/games/kasino/match.ts";
import { gradeOf, isSamePlay } from "../../../src/games/kasino/puzzles/kinds.ts";
import { lastDealMistakes } from "../../../src/games/kasino/puzzles/mistakes.ts";
import { kasinoPuzzles } from "../../../src/games/kasino/puzzles/rules.ts";
import { leadOf, playsIn, puzzleRules } from "../../../src/games/kasino/puzzles/solver.ts";
import { turnsOf } from "../../../src/games/kasino/review/turns.ts";
import { afterPlay, cardsIn, faultIn, type Round, seatToPlay } from "../../../src/games/kasino/round.ts";
import { generatePuzzle } from "../../../src/games/puzzles.ts";
import { seededRandom } from "../../../src/games/random.ts";

const matchAt = (round: Round): Match => ({ ...startMatch(puzzleRules, 2, 0, round.deck), round });

/** Every card with every subset of the table, as far as the referee allows it. */
function everyPlay(round: Round) {
  const subsets = round.table.reduce<Card[][]>(
    (sets, card) => sets.flatMap((set) => [set, [...set, card]]),
    [[]],
  );
  return cardsIn(round.holdings[seatToPlay(round)].hand)
    .flatMap((play) => subsets.map((take) => ({ play, take })))
    .filter((play) => faultIn(round, puzzleRules, play) === null);
}

function minimax(match: Match, seat: number): number {
  const totals = totalsOf(match);
  if (match.sheet) return totals[seat] - totals[1 - seat];
  const leads = everyPlay(match.round).map((play) => minimax(playCard(match, play), seat));
  return seatToPlay(match.round) === seat ? Math.max(...leads) : Math.min(...leads);
}

const random = seededRandom("puzzles");
const wanted = [
  gradeOf("capture", 2),
  gradeOf("point-cards", 2),
  gradeOf("last-capture", 2),
  gradeOf("capture", 3),
  gradeOf("point-cards", 3),
];
const puzzles = wanted.map((grade) => generatePuzzle(kasinoPuzzles, grade, random, () => false));

test("a puzzle offers every legal play, and plain minimax agrees on each and on the one best", () => {
  expect(puzzles.map(({ grade }) => grade)).toEqual(wanted);
  for (const { position } of puzzles) {
    const plays = playsIn(position);
    expect(
      everyPlay(position)
        .map((play) => plays.findIndex((it) => isSamePlay(it, play)))
        .sort((a, b) => a - b),
    ).toEqual([...plays.keys()]);
    const leads = plays.map((play) => minimax(playCard(matchAt(position), play), seatToPlay(position)));
    const { right, endings } = kasinoPuzzles.solve(position);
    expect(endings.map(leadOf)).toEqual(leads);
    expect([...leads.keys()].filter((answer) => leads[answer] === Math.max(...leads))).toEqual(right);
    expect(right).toHaveLength(1);
  }
});

test("the line that is shown can be played, and ends with the score that is promised", () => {
  for (const { position } of puzzles) {
    for (const { line, own, other } of kasinoPuzzles.solve(position).endings) {
      const end = line.reduce((match, play) => {
        expect(faultIn(match.round, puzzleRules, play)).toBeNull();
        return playCard(match, play);
      }, matchAt(position));
      const seat = seatToPlay(position);
      expect([totalsOf(end)[seat], totalsOf(end)[1 - seat]]).toEqual([own, other]);
    }
  }
});

test("out of time, the nearest puzzle that was found will do", () => {
  const { position } = generatePuzzle(kasinoPuzzles, gradeOf("majority", 2), random, () => true);
  expect(kasinoPuzzles.solve(position).right).toHaveLength(1);
});

test("out of time, a beginner gets no puzzle that is far harder than the one that was wanted", () => {
  for (let count = 0; count < 6; count++) {
    const { grade } = generatePuzzle(kasinoPuzzles, gradeOf("capture", 4), random, () => true);
    expect(grade.rating).toBeLessThanOrEqual(1100);
  }
});

test("a match in which the richest capture lost a point card has that lesson, and the best play has none", () => {
  const { position } = puzzles[1];
  const { right, endings } = kasinoPuzzles.solve(position);
  const lessons = endings.map(({ line }) => {
    const rounds = roundsOf(line.reduce((match, play) => playCard(match, play), matchAt(position)));
    const record = { rules: puzzleRules, rounds };
    expect(lastDealMistakes(record, [])).toEqual([]);
    return lastDealMistakes(record, turnsOf(record, seatToPlay(position)));
  });
  const earlier = lessons[right[0]];
  expect(lessons.filter((some) => some.length === earlier.length + 1)).toHaveLength(lessons.length - 1);
  expect(lessons).toContainEqual([...earlier, "point-cards"]);
});

test("each ending says who takes the table, and a last-capture puzzle turns on that", () => {
  for (const { position, grade } of puzzles) {
    const { endings, right } = kasinoPuzzles.solve(position);
    for (const { line, capturesLast, leftovers } of endings) {
      const end = line.reduce((round, play) => afterPlay(round, puzzleRules, play, false), position);
      const taker = end.history.findLast(({ take }) => take.length > 0)?.seat;
      expect([capturesLast, leftovers]).toEqual([taker === seatToPlay(position), end.table]);
    }
    if (grade.kind !== "last-capture") continue;
    expect(endings[right[0]].capturesLast).toBe(true);
    expect(endings.map(({ capturesLast }) => capturesLast)).toContain(false);
  }
});
