import type { Random } from "../../../random.ts";
import type { Hypothesis } from "./beliefs.ts";
import type { Kind } from "./kinds.ts";
import type { Layout, Option } from "./layouts.ts";
import { appealOf, type Style } from "./styles.ts";

/** A hypothesis with its whims drawn in advance, so that it answers alike in every line that is compared. */
export class Guess {
  private readonly remainders: (Guess | undefined)[] = [];

  private constructor(
    readonly hand: readonly Kind[],
    private readonly style: Style,
    private readonly whims: readonly number[],
    private readonly random: Random,
  ) {}

  static of({ hand, style }: Hypothesis, random: Random): Guess {
    // The highest appeal after adding Gumbel noise is a draw with the odds that `chanceOf` gives.
    const whims = hand.map(() => -Math.log(-Math.log(random.fraction())));
    return new Guess(hand, style, whims, random);
  }

  reply(layout: Layout): Option | undefined {
    const { hand, style, whims } = this;
    let best: Option | undefined;
    let highest = -Infinity;
    let place = 0;
    for (const kind of hand) {
      for (const option of layout.options(kind)) {
        const appeal = appealOf(style, option, hand, place) + (whims[place] ?? 0);
        if (best && appeal <= highest) continue;
        best = option;
        highest = appeal;
      }
      place++;
    }
    return best;
  }

  after(played: Kind): Guess {
    const place = this.hand.indexOf(played);
    this.remainders[place] ??= Guess.of(
      { hand: this.hand.toSpliced(place, 1), style: this.style },
      this.random,
    );
    return this.remainders[place];
  }
}
