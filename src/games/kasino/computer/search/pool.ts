import type { Card } from "../../cards.ts";
import { handSize } from "../../round.ts";
import { classOf } from "./kinds.ts";
import type { ValueSet } from "./layout.ts";

/** The cards that an unknown hand is drawn from, tabulated so that its chances take a few look-ups. */
export class Pool {
  /** How many cards have a value in a set: the values 1 to 8 in the first half, and 9 to 16 in the second. */
  private readonly counts = new Uint8Array(512);
  private readonly chances = new Float64Array(64 * (handSize + 1));

  /** `size` is how many of the cards are still there when the hand is drawn. */
  constructor(cards: readonly Card[], size = cards.length) {
    const { counts, chances } = this;
    for (const card of cards) {
      const place = classOf(card).handValue - 1;
      const at = (place < 8 ? 0 : 256) + (1 << (place % 8));
      counts[at] = (counts[at] ?? 0) + 1;
    }
    for (let at = 0; at < counts.length; at++) {
      const lowest = at & -at & 255;
      if (lowest !== (at & 255)) counts[at] = (counts[at - lowest] ?? 0) + (counts[(at & 256) + lowest] ?? 0);
    }
    for (let count = 0; count <= cards.length; count++) {
      for (let held = 1, none = 1; held <= handSize; held++) {
        none *= Math.max(0, 1 - count / Math.max(1, size - held + 1));
        chances[64 * held + count] = 1 - none;
      }
    }
  }

  count(values: ValueSet): number {
    return (this.counts[(values >> 1) & 255] ?? 0) + (this.counts[256 + ((values >> 9) & 255)] ?? 0);
  }

  /** The chance that a hand of `held` cards has one of `count` particular ones. */
  chance(count: number, held: number): number {
    return this.chances[64 * held + count] ?? 0;
  }
}
