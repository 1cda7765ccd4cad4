import type { Random } from "../../../random.ts";
import type { Hypothesis } from "./beliefs.ts";
import type { Kind } from "./kinds.ts";
import type { Layout, Option } from "./layouts.ts";
import { appealOf, everyPlace } from "./styles.ts";

/** A hypothesis with its whims drawn in advance, so that it answers alike in every line that is compared. */
export interface Guess {
  readonly hypothesis: Hypothesis;
  readonly whims: readonly number[];
  /** A bit for each place in the hand whose card is still unplayed. */
  readonly held: number;
}

export function guessFrom(hypothesis: Hypothesis, random: Random): Guess {
  // Taking the highest appeal after adding Gumbel noise draws a play with the odds that `chanceOf` gives.
  const whims = hypothesis.hand.map(() => -Math.log(-Math.log(random.fraction())));
  return { hypothesis, whims, held: everyPlace(hypothesis.hand) };
}

/** Undefined when it has no card left. */
export function replyOf({ hypothesis, whims, held }: Guess, layout: Layout): Option | undefined {
  const { hand, style } = hypothesis;
  let best: Option | undefined;
  let highest = -Infinity;
  for (let place = 0; place < hand.length; place++) {
    const kind = hand[place];
    const kept = held & ~(1 << place);
    if (!kind || kept === held) continue;
    const option = layout.naturalOption(kind);
    if (kept === 0) return option;
    const appeal = appealOf(style, option, hand, kept) + (whims[place] ?? 0);
    if (best && appeal <= highest) continue;
    best = option;
    highest = appeal;
  }
  return best;
}

export function afterReply({ hypothesis, whims, held }: Guess, played: Kind): Guess {
  let place = 0;
  while (hypothesis.hand[place] !== played || (held & (1 << place)) === 0) place++;
  return { hypothesis, whims, held: held & ~(1 << place) };
}
