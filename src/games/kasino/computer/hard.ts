import type { Random } from "../../random.ts";
import type { CardPlay } from "../types.ts";
import { handSampler } from "./search/beliefs.ts";
import { candidateFor, playsToCompare } from "./search/candidates.ts";
import { bestDefenceWeight, isEveryCardKnown, valuesAtWorst } from "./search/defence.ts";
import { Lookahead } from "./search/lookahead.ts";
import { type Model, modelFor } from "./search/models.ts";
import { positionOf } from "./search/position.ts";
import { dealContextOf } from "./search/styles.ts";
import { playersIn, playsLeftIn, type Situation } from "./situation.ts";

const usualWork = 100_000;
/** When every card is known, guesses differ only in how the opponent plays, and fewer are enough. */
const knownCardsShare = 0.2;
/** The cost of sampling one deal and of preparing one guess, in units of work. */
const workPerDraw = 100;
const workPerGuess = 150;
/** A first few guesses tell how much work each takes. */
const firstGuesses = 8;
/** Then ever fewer plays are tried against new guesses, each stage with its share of the work. */
const stages = [
  { plays: Infinity, share: 0.25 },
  { plays: 3, share: 0.35 },
  { plays: 2, share: 0.4 },
];

/** The parameters that `npm run bench -- kasino --fit` varies. */
export interface SearchTerms {
  readonly work?: number;
  readonly model?: Model;
}

/** Searches to the end of the deal. Undefined if time runs out before it has compared anything. */
export function searchedPlay(
  situation: Situation,
  random: Random,
  outOfTime: () => boolean,
  { work = usualWork, model = modelFor(situation.rules, playersIn(situation).length) }: SearchTerms = {},
): CardPlay | undefined {
  const candidates = playsToCompare(situation).map((play) => candidateFor(situation, play));
  if (candidates.length === 1) return candidates[0]?.play;
  if (outOfTime()) return undefined;

  const [position, outlook, isKnown] = [
    positionOf(situation),
    dealContextOf(situation),
    isEveryCardKnown(situation),
  ];
  const guess = handSampler(situation, outlook, model, isKnown ? 1 : Math.ceil(work / workPerDraw), random);
  const atWorst = valuesAtWorst(situation, candidates, model);
  const wariness = atWorst ? bestDefenceWeight(guess, model) : 0;
  const lookahead = new Lookahead(outlook, model, playsLeftIn(situation));
  let ranked = candidates.map((each, place) => ({
    ...each,
    atWorst: atWorst?.[place] ?? 0,
    sum: 0,
    worth: 0,
  }));
  let guessed = 0;
  /** Tries every play against the same guesses, so that luck cancels out. Returns the work per guess and play. */
  const compare = (count: number): number => {
    const [guesses, before] = [guess(count), lookahead.work];
    guessed += count;
    for (const each of ranked) {
      each.sum += count * lookahead.valueAfter(position, each.layout, each.kept, guesses);
      each.worth = ((1 - wariness) * each.sum) / guessed + wariness * each.atWorst;
    }
    ranked.sort((a, b) => b.worth - a.worth);
    return (lookahead.work - before) / count / ranked.length;
  };

  let cost = compare(firstGuesses);
  for (const { plays, share } of stages) {
    ranked = ranked.slice(0, plays);
    const budget = share * work * (isKnown ? knownCardsShare : 1);
    const count = Math.floor(budget / Math.max(cost * ranked.length, workPerGuess * share));
    if (count > 0 && lookahead.work < work && !outOfTime()) cost = compare(count);
  }
  return ranked[0]?.play;
}
