import type { Random } from "../../random.ts";
import type { CardPlay } from "../types.ts";
import { type Hypothesis, resample, type Weighted, weighHypotheses } from "./search/beliefs.ts";
import { solveAfter } from "./search/endgame.ts";
import { guessFrom } from "./search/guess.ts";
import { searchAfter } from "./search/lookahead.ts";
import { type Candidate, type Root, rootOf } from "./search/root.ts";
import type { Situation } from "./situation.ts";

const draws = 800;
/** Every play is first tried against a few guesses; the finalists then share the rest of the work. */
const firstGuesses = 30;
const finalists = 3;
const mostGuesses = 600;
const workBudget = 90_000;
/** In the last deal, how much the opponent's best defence counts beside its likely one. */
const wariness = 0.3;

interface Search extends Root {
  readonly hypotheses: readonly Weighted<Hypothesis>[];
  readonly random: Random;
  readonly isSpent: () => boolean;
}

/** Searches to the end of the deal. Undefined if the situation is too big for that, or time runs out. */
export function searchedPlay(
  situation: Situation,
  random: Random,
  outOfTime: () => boolean,
): CardPlay | undefined {
  const root = rootOf(situation);
  if (!root || root.candidates.length === 1) return root?.candidates[0]?.play;

  const { layouts } = root.position.layout;
  const search: Search = {
    ...root,
    hypotheses: weighHypotheses(situation, draws, random),
    random,
    isSpent: () => layouts.work > 1.5 * workBudget || outOfTime(),
  };
  const first = ranked(root.candidates, firstGuesses, search);
  if (!first) return undefined;
  const best = first.slice(0, finalists);
  const workForEachGuess = (layouts.work / firstGuesses) * (best.length / first.length);
  const guesses = Math.min(mostGuesses, Math.floor((workBudget - layouts.work) / workForEachGuess));
  return ((guesses > firstGuesses && ranked(best, guesses, search)) || first)[0]?.play;
}

/** Best first, or null if the work ran out. All face the same guesses, so that luck cancels out. */
function ranked(candidates: readonly Candidate[], guessCount: number, search: Search): Candidate[] | null {
  const { position, hypotheses, knownHand, random, isSpent } = search;
  const guesses = resample(hypotheses, guessCount, random).map((hypothesis) => guessFrom(hypothesis, random));
  const valued: (Candidate & { value: number })[] = [];
  for (const candidate of candidates) {
    if (isSpent()) return null;
    const { option, kept } = candidate;
    const atWorst = knownHand ? solveAfter(position, option, kept, knownHand) : 0;
    valued.push({ ...candidate, value: searchAfter(position, option, kept, guesses) + wariness * atWorst });
  }
  return valued.sort((a, b) => b.value - a.value);
}
