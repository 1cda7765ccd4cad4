import { mean } from "../../numbers.ts";
import { seededRandom } from "../../random.ts";
import { handSampler } from "../computer/search/beliefs.ts";
import { candidateFor } from "../computer/search/candidates.ts";
import { chanceDealt } from "../computer/search/evaluation.ts";
import { cardsOf, spadesOf } from "../computer/search/kinds.ts";
import { Lookahead, type SearchLeaf } from "../computer/search/lookahead.ts";
import { modelFor } from "../computer/search/models.ts";
import { positionOf, type SearchPosition } from "../computer/search/position.ts";
import { dealContextOf } from "../computer/search/styles.ts";
import { totalsAt } from "../computer/search/totals.ts";
import { playersIn, playsLeftIn, type Situation } from "../computer/situation.ts";
import type { CardPlay } from "../types.ts";
import { guessesFor } from "./estimates.ts";

/** How the deal ends after a play, on average over the hands that the others may hold. */
export interface Prospects {
  /** Each is the player's side's count, less the mean of the other sides'. */
  readonly points: number;
  readonly spades: number;
  readonly cards: number;
  /** The chance that the player's side makes the last capture. */
  readonly lastCapture: number;
  /** The chance that whoever begins the next deal can capture at once, and can capture a point card. */
  readonly opening: number;
  readonly pointOpening: number;
}

const work = 40_000;
const draws = 1000;

/** Both plays face the same guesses. */
export function prospectsOf(
  situation: Situation,
  played: CardPlay,
  better: CardPlay,
): [Prospects, Prospects] {
  const model = modelFor(situation.rules, playersIn(situation).length);
  const [position, outlook] = [positionOf(situation), dealContextOf(situation)];
  const lookahead = new Lookahead(outlook, model, playsLeftIn(situation));
  const guess = handSampler(situation, outlook, model, draws, seededRandom("prospects"));
  const guesses = guessesFor(work, lookahead, position, candidateFor(situation, played), guess);
  const after = (play: CardPlay): Prospects => {
    const { layout, kept } = candidateFor(situation, play);
    return averaged(lookahead.endsAfter(position, layout, kept, guesses));
  };
  return [after(played), after(better)];
}

function averaged(endings: readonly SearchLeaf[]): Prospects {
  const ends = endings.map(({ position }) => position);
  const lead = (countsAt: (end: SearchPosition) => number[]): number =>
    mean(ends.map(countsAt).map(([own = 0, ...others]) => own - mean(others)));
  const dealt = (takers: "takers" | "pointTakers"): number =>
    mean(endings.map(({ position, guess }) => chanceDealt(position, guess, position.layout[takers])));
  return {
    points: lead(totalsAt),
    spades: lead(({ piles }) => piles.map(spadesOf)),
    cards: lead(({ piles }) => piles.map(cardsOf)),
    lastCapture: mean(ends.map(({ lastCapturer }) => Number(lastCapturer === 0))),
    opening: dealt("takers"),
    pointOpening: dealt("pointTakers"),
  };
}
