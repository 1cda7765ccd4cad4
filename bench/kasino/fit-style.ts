import { classOf } from "../../src/games/kasino/computer/search/kinds.ts";
import { layoutOf } from "../../src/games/kasino/computer/search/layout.ts";
import {
  dealContextOf,
  noStyle,
  optionsOf,
  turnAt,
  utilityOf,
} from "../../src/games/kasino/computer/search/styles.ts";
import { playsLeftIn, type Situation } from "../../src/games/kasino/computer/situation.ts";
import type { CardPlay } from "../../src/games/kasino/types.ts";
import { type Choice, improved, unitsOf } from "./logit.ts";

const newtonSteps = 8;
const ridge = 0.3;
const units = unitsOf(noStyle);

export interface Decision {
  readonly situation: Situation;
  readonly play: CardPlay;
}

/** The weights of the style that best predicts these plays. */
export function fitStyle(decisions: readonly Decision[]): number[] {
  const choices = decisions.map(choiceOf);
  let weights = units.map(() => 0);
  for (let step = 0; step < newtonSteps; step++) weights = improved(weights, choices, ridge);
  return weights;
}

function choiceOf({ situation, play: { play, take } }: Decision): Choice {
  const [outlook, layout] = [dealContextOf(situation), layoutOf(situation.table)];
  const turn = turnAt(outlook, playsLeftIn(situation));
  const options = optionsOf(situation.hand.map(classOf), layout, outlook);
  return {
    features: options.map(({ kind, after, kept }) =>
      units.map((unit) => utilityOf(unit, turn, layout, kind, after, kept)),
    ),
    shares: options.map(({ kind, after }) =>
      Number(kind === classOf(play) && after.won > 0 === take.length > 0),
    ),
  };
}
