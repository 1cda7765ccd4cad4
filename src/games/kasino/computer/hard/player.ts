import type { Random } from "../../../random.ts";
import { bestCaptures } from "../../captures.ts";
import type { CardPlay } from "../../types.ts";
import { canSweep, carefulPlay } from "../careful.ts";
import { type Situation, unseenCards } from "../situation.ts";
import { largestTable, resample, weighHypotheses } from "./beliefs.ts";
import { solveAfter } from "./endgame.ts";
import { Guess } from "./guess.ts";
import { kindOf } from "./kinds.ts";
import { type Layout, Layouts, Option } from "./layouts.ts";
import { positionOf } from "./position.ts";
import { searchAfter } from "./search.ts";

const capturesPerCard = 4;
const firstGuesses = 24;
const mostGuesses = 600;
const draws = 1000;
const workBudget = 120_000;
const finalists = 3;
/** In the last deal, how much the opponent's best defence counts beside its likely one. */
const wariness = 0.3;

interface Candidate {
  readonly play: CardPlay;
  readonly option: Option;
  readonly value: number;
}

/** Searches to the end of the deal. With more than two players or a crowded table, it plays carefully. */
export function hardPlay(situation: Situation, random: Random, outOfTime: () => boolean): CardPlay {
  const isSearchable = situation.opponents.length === 1 && situation.table.length <= largestTable;
  return (isSearchable ? searchedPlay(situation, random, outOfTime) : undefined) ?? carefulPlay(situation);
}

function searchedPlay(situation: Situation, random: Random, outOfTime: () => boolean): CardPlay | undefined {
  const hand = situation.hand.map(kindOf);
  const unseen = unseenCards(situation).map(kindOf);
  const layouts = new Layouts([...unseen, ...hand], canSweep(situation, []));
  const position = positionOf(situation, layouts.of(situation.table.map(kindOf)));
  let candidates = candidatesIn(situation, position.layout);
  if (candidates.length === 1) return candidates[0]?.play;

  const isSpent = (): boolean => layouts.work > 2 * workBudget;
  const hypotheses = weighHypotheses(situation, draws, random);
  const safety = new Map(
    candidates.map(({ option }) => [
      option,
      situation.deckSize === 0 ? solveAfter(position, option, hand, unseen, isSpent) : 0,
    ]),
  );
  function ranked(count: number): Candidate[] {
    const guesses = resample(hypotheses, count, random).map((hypothesis) => Guess.of(hypothesis, random));
    return candidates
      .map((candidate) => ({
        ...candidate,
        value:
          searchAfter(position, candidate.option, hand, guesses, isSpent) +
          wariness * (safety.get(candidate.option) ?? 0),
      }))
      .sort((a, b) => b.value - a.value);
  }

  const before = layouts.work;
  const first = ranked(firstGuesses);
  if (isSpent()) return undefined;
  const workForOne = (layouts.work - before) / (firstGuesses * candidates.length);
  candidates = first.slice(0, finalists);
  const count = Math.min(
    mostGuesses,
    Math.floor((workBudget - layouts.work) / (workForOne * candidates.length)),
  );
  if (count <= firstGuesses || outOfTime()) return first[0]?.play;
  const second = ranked(count);
  return (isSpent() ? first : second)[0]?.play;
}

/** The plays worth comparing, captures first, with one of each set that only differs in plain suits. */
function candidatesIn({ hand, table }: Situation, layout: Layout): Candidate[] {
  const captures = hand.flatMap((play) =>
    bestCaptures(play, table, capturesPerCard).map((take) => ({ play, take })),
  );
  const all = [...captures, ...hand.map((play) => ({ play, take: [] }))].map((play) => ({
    play,
    option: new Option(layout, kindOf(play.play), play.take.map(kindOf)),
    value: 0,
  }));
  return all.filter(
    ({ option }, index) =>
      index ===
      all.findIndex((other) => other.option.kind === option.kind && other.option.after === option.after),
  );
}
