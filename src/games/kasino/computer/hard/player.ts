import type { Random } from "../../../random.ts";
import { bestCaptures } from "../../captures.ts";
import type { CardPlay } from "../../types.ts";
import { canSweep, carefulPlay } from "../careful.ts";
import { type Situation, unseenCards } from "../situation.ts";
import { type Hypothesis, largestTable, resample, type Weighted, weighHypotheses } from "./beliefs.ts";
import { solveAfter } from "./endgame.ts";
import { guessFrom } from "./guess.ts";
import { type Kind, kindOf, withoutOne } from "./kinds.ts";
import { type Layout, Layouts, Option } from "./layouts.ts";
import { type Position, positionOf } from "./position.ts";
import { searchAfter } from "./search.ts";

const capturesPerCard = 3;
const draws = 800;
/** Every play is first tried against a few guesses; the finalists then share the rest of the work. */
const firstGuesses = 30;
const finalists = 3;
const mostGuesses = 600;
const workBudget = 90_000;
/** In the last deal, how much the opponent's best defence counts beside its likely one. */
const wariness = 0.3;

interface Candidate {
  readonly play: CardPlay;
  readonly option: Option;
  readonly kept: readonly Kind[];
}

interface Search {
  readonly position: Position;
  readonly hypotheses: readonly Weighted<Hypothesis>[];
  /** The opponent's hand, once the deck is empty. */
  readonly knownHand: readonly Kind[] | null;
  readonly random: Random;
  readonly isSpent: () => boolean;
}

/** Searches to the end of the deal. With more than two players or a crowded table, it plays carefully. */
export function hardPlay(situation: Situation, random: Random, outOfTime: () => boolean): CardPlay {
  const isSearchable = situation.opponents.length === 1 && situation.table.length <= largestTable;
  return (isSearchable ? searchedPlay(situation, random, outOfTime) : undefined) ?? carefulPlay(situation);
}

function searchedPlay(situation: Situation, random: Random, outOfTime: () => boolean): CardPlay | undefined {
  const unseen = unseenCards(situation).map(kindOf);
  const layouts = new Layouts([...unseen, ...situation.hand.map(kindOf)], canSweep(situation, []));
  const position = positionOf(situation, layouts.of(situation.table.map(kindOf)));
  const candidates = candidatesIn(situation, position.layout);
  if (candidates.length === 1) return candidates[0]?.play;

  const search: Search = {
    position,
    hypotheses: weighHypotheses(situation, draws, random),
    knownHand: situation.deckSize === 0 ? unseen : null,
    random,
    isSpent: () => layouts.work > 1.5 * workBudget || outOfTime(),
  };
  const first = ranked(candidates, firstGuesses, search);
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

/** The plays worth comparing, captures first. Of those that differ only in plain suits, one is enough. */
function candidatesIn({ hand, table }: Situation, layout: Layout): Candidate[] {
  const captures = hand.flatMap((play) =>
    bestCaptures(play, table, capturesPerCard).map((take) => ({ play, take })),
  );
  const all = [...captures, ...hand.map((play) => ({ play, take: [] }))].map((play) => ({
    play,
    option: new Option(layout, kindOf(play.play), play.take.map(kindOf)),
    kept: withoutOne(hand.map(kindOf), kindOf(play.play)),
  }));
  return all.filter(
    ({ option }, index) =>
      index ===
      all.findIndex((other) => other.option.kind === option.kind && other.option.after === option.after),
  );
}
