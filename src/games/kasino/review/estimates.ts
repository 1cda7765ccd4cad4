import { clamp, mean } from "../../numbers.ts";
import { seededRandom } from "../../random.ts";
import { handSampler, type SampledPlayers } from "../computer/search/beliefs.ts";
import { type Candidate, candidateFor } from "../computer/search/candidates.ts";
import { bestDefenceWeight, isEveryCardKnown, valuesAtWorst } from "../computer/search/defence.ts";
import { Lookahead } from "../computer/search/lookahead.ts";
import { modelFor } from "../computer/search/models.ts";
import { positionOf, type SearchPosition } from "../computer/search/position.ts";
import { dealContextOf } from "../computer/search/styles.ts";
import { playersIn, playsLeftIn, type Situation } from "../computer/situation.ts";
import type { CardPlay } from "../types.ts";

/** How closely plays are looked at: in so many independent trials, each with this much work for a play. */
export interface Effort {
  readonly trials: number;
  readonly work: number;
}

export interface Estimate {
  readonly play: CardPlay;
  /** Of winning the match. Where every card is known, it is against the best defence. */
  readonly chance: number;
  /** By trial, what the hard computer makes of the play, which also reckons on an opponent's likely slips. */
  readonly worths: readonly number[];
}

/** How much better one play is than another, and how much of that could be the luck of the guesses. */
export interface Lead {
  readonly size: number;
  readonly noise: number;
}

const workPerDraw = 50;
const leastWorkPerGuess = 60;
const firstGuesses = 8;
const standardErrors = 2.5;

/**
 * The first play sets how many guesses are made, and all face the same ones. So a play's estimate does not
 * depend on which others follow the first, nor on anything but the situation and the effort.
 */
export function estimate(
  situation: Situation,
  plays: readonly CardPlay[],
  { trials, work }: Effort,
): Estimate[] {
  const model = modelFor(situation.rules, playersIn(situation).length);
  const [position, outlook] = [positionOf(situation), dealContextOf(situation)];
  const candidates = plays.map((play) => candidateFor(situation, play));
  const atWorst = valuesAtWorst(situation, candidates, model);
  const draws = isEveryCardKnown(situation) ? 1 : Math.ceil(work / workPerDraw);

  const byTrial = Array.from({ length: trials }, (_, trial) => {
    const guess = handSampler(situation, outlook, model, draws, seededRandom(`review/${work}/${trial}`));
    const wariness = atWorst ? bestDefenceWeight(guess, model) : 0;
    const lookahead = new Lookahead(outlook, model, playsLeftIn(situation));
    const guesses = guessesFor(work, lookahead, position, candidates[0] as Candidate, guess);
    return candidates.map((each, place) => {
      const likely = lookahead.valueAfter(position, each.layout, each.kept, guesses);
      return (1 - wariness) * likely + wariness * (atWorst?.[place] ?? 0);
    });
  });

  return plays.map((play, place) => {
    const worths = byTrial.map((values) => values[place] ?? 0);
    return { play, worths, chance: clamp(atWorst?.[place] ?? mean(worths), 0, 1) };
  });
}

/** As many as a new `lookahead` can try one play against with that much work. */
export function guessesFor(
  work: number,
  lookahead: Lookahead,
  position: SearchPosition,
  { layout, kept }: Candidate,
  guess: (count: number) => SampledPlayers[],
): SampledPlayers[] {
  lookahead.valueAfter(position, layout, kept, guess(firstGuesses));
  return guess(Math.ceil(work / Math.max(lookahead.work / firstGuesses, leastWorkPerGuess)));
}

/** A play leads only as far as it does by both measures, so neither a sound play nor a good gamble trails. */
export function leadOf(one: Estimate, other: Estimate): Lead {
  const gaps = one.worths.map((worth, trial) => worth - (other.worths[trial] ?? 0));
  const gap = mean(gaps);
  const variance = mean(gaps.map((each) => (each - gap) ** 2)) / Math.max(1, gaps.length - 1);
  return { size: Math.min(gap, one.chance - other.chance), noise: standardErrors * Math.sqrt(variance) };
}
