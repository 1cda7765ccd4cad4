import { writeFileSync } from "node:fs";
import { canSweep, carefulPlay } from "../../src/games/kasino/computer/careful.ts";
import {
  beforeRound,
  featuresOf,
  type LeaderboardClaim,
  standingOf,
  winChance,
} from "../../src/games/kasino/computer/search/evaluation.ts";
import { kindOf } from "../../src/games/kasino/computer/search/kinds.ts";
import { Layouts } from "../../src/games/kasino/computer/search/layouts.ts";
import { positionOf } from "../../src/games/kasino/computer/search/position.ts";
import { type Situation, unseenCards } from "../../src/games/kasino/computer/situation.ts";
import { handSize } from "../../src/games/kasino/round.ts";
import { winningTotal } from "../../src/games/kasino/scoring.ts";
import { type Contestant, playMatch } from "./referee.ts";

const newtonSteps = 15;
/** How much of a position's label is the next position's estimate, which is less noisy than the result. */
const bootstrapping = 0.5;
/** Keeps the weights of features that nearly repeat each other small. */
const ridge = 0.3;
const weightsFile = new URL("../../src/games/kasino/computer/search/weights.ts", import.meta.url);

/** The features before each deal of a match, and its result, all as seat 0 saw them. */
interface Course {
  readonly positions: readonly number[][];
  readonly won: boolean;
}

interface Example {
  readonly features: readonly number[];
  readonly estimate: number;
  readonly label: number;
}

/** Fits the hard player's evaluation, by logistic regression, to the careful player's matches against itself. */
export function fit(matches: number): void {
  const courses = Array.from({ length: matches }, (_, index) => playCourse(`fit/${index}`));
  let weights = featuresOf(beforeRound(0, 0, 0)).map(() => 0);
  for (let step = 0; step < newtonSteps; step++) {
    weights = improved(
      weights,
      courses.flatMap((course) => examplesIn(course, weights)),
    );
  }
  const heading =
    "// Written by `npm run bench -- kasino --fit`: a weight for each feature in evaluation.ts.";
  const list = weights.map((weight) => Number(weight.toFixed(3))).join(", ");
  writeFileSync(weightsFile, `${heading}\nexport const fittedWeights: readonly number[] = [${list}];\n`);
  console.log(`Fitted ${weights.length} weights to ${matches} matches. Now run \`npm run format\`.`);
}

function playCourse(seed: string): Course {
  const positions: number[][] = [];
  const recording =
    (sign: number): Contestant =>
    (situation) => {
      const standing = situation.opponents[0].handSize === handSize ? standingBeforeDeal(situation) : null;
      if (standing) positions.push(featuresOf(standing).map((feature) => sign * feature));
      return carefulPlay(situation);
    };
  return { positions, won: playMatch(recording(1), recording(-1), seed).ending?.winner === 0 };
}

/** How the match stood for the leader before these cards were dealt. */
function standingBeforeDeal(situation: Situation): LeaderboardClaim | null {
  const { me, opponents, rules, hand, table, history, deckSize } = situation;
  if (history.length === 0) {
    const toGo = winningTotal(rules, true) - Math.max(me.banked, opponents[0].banked);
    return beforeRound(me.banked - opponents[0].banked, 1, Math.max(0, toGo));
  }
  const layouts = new Layouts([...unseenCards(situation), ...hand].map(kindOf), canSweep(situation, []));
  const undealt = { ...situation, deckSize: deckSize + 2 * handSize };
  const standing = standingOf(positionOf(undealt, layouts.of(table.map(kindOf))));
  return typeof standing === "number" ? null : standing;
}

function examplesIn({ positions, won }: Course, weights: readonly number[]): Example[] {
  let label = won ? 1 : 0;
  return positions.toReversed().map((features) => {
    const example = { features, estimate: winChance(features, weights), label };
    label += bootstrapping * (example.estimate - label);
    return example;
  });
}

/** One step of Newton's method. */
function improved(weights: readonly number[], examples: readonly Example[]): number[] {
  const sum = (term: (example: Example) => number): number =>
    examples.reduce((total, each) => total + term(each), 0);
  const slopes = weights.map(
    (weight, row) =>
      sum(({ features, estimate, label }) => (label - estimate) * (features[row] ?? 0)) - ridge * weight,
  );
  const curvatures = weights.map((_, row) =>
    weights.map(
      (_, column) =>
        sum(
          ({ features, estimate }) =>
            estimate * (1 - estimate) * (features[row] ?? 0) * (features[column] ?? 0),
        ) + (row === column ? ridge : 0),
    ),
  );
  return solve(curvatures, slopes).map((change, row) => change + (weights[row] ?? 0));
}

/** Solves a small positive definite system by Gauss-Seidel iteration. */
function solve(matrix: readonly number[][], targets: readonly number[]): number[] {
  const solution = targets.map(() => 0);
  for (let sweep = 0; sweep < 5000; sweep++) {
    for (const [index, row] of matrix.entries()) {
      const reached = row.reduce((total, entry, column) => total + entry * (solution[column] ?? 0), 0);
      solution[index] = (solution[index] ?? 0) + ((targets[index] ?? 0) - reached) / (row[index] ?? 1);
    }
  }
  return solution;
}
