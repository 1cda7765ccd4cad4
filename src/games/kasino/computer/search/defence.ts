import { playersIn, type Situation, unseenCards } from "../situation.ts";
import type { SampledPlayers } from "./beliefs.ts";
import type { Candidate } from "./candidates.ts";
import { Endgame } from "./endgame.ts";
import { type CardClass, classOf } from "./kinds.ts";
import type { Model } from "./models.ts";
import { positionOf, type SearchPosition } from "./position.ts";

const endgameWork = 150_000;
/** How much the best defence counts beside the likely one. */
const wariness = { least: 0.15, most: 0.95 };
const guessesForWariness = 50;

/** In the last deal of two players, the cards that one has not seen are the other's hand. */
export function isEveryCardKnown(situation: Situation): boolean {
  return situation.deckSize === 0 && playersIn(situation).length === 2;
}

/** Each play's value against the best defence. Null unless every card is known and the table is not too crowded. */
export function valuesAtWorst(
  situation: Situation,
  candidates: readonly Candidate[],
  model: Model,
): number[] | null {
  return solved(situation, model, (endgame, position, theirs) =>
    candidates.map(({ layout, kept }) => endgame.valueAfter(position, layout, kept, theirs)),
  );
}

function solved<Answer>(
  situation: Situation,
  { judgement }: Model,
  ask: (endgame: Endgame, position: SearchPosition, theirs: readonly CardClass[]) => Answer,
): Answer | null {
  if (!isEveryCardKnown(situation)) return null;
  const endgame = new Endgame(judgement, situation.rules.variant === "laisto", endgameWork);
  const answer = ask(endgame, positionOf(situation), unseenCards(situation).map(classOf));
  return endgame.isSpent ? null : answer;
}

/** How the round ends after a play, if both then play their best. Null as above. */
export function endAfter(
  situation: Situation,
  { layout, kept }: Candidate,
  model: Model,
): SearchPosition | null {
  return solved(situation, model, (endgame, position, theirs) =>
    endgame.endAfter(position, layout, kept, theirs),
  );
}

/** How much weight the best defence gets. It grows with how well the opponent has played. */
export function bestDefenceWeight(guess: (count: number) => SampledPlayers[], { expert }: Model): number {
  const guesses = guess(guessesForWariness);
  const experts = guesses.filter(([opponent]) => opponent?.style === expert).length;
  return wariness.least + ((wariness.most - wariness.least) * experts) / guesses.length;
}
