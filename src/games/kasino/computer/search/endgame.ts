import { bestBy } from "../situation.ts";
import { evaluate } from "./evaluation.ts";
import type { EvaluationWeights } from "./judgement.ts";
import { type CardClass, cardsOf, withoutOne } from "./kinds.ts";
import { afterCapture, afterTrail, canTake, type SearchLayout } from "./layout.ts";
import { capturesFrom } from "./packing.ts";
import { positionAfter, type SearchPosition } from "./position.ts";

const capturesPerCard = 4;

/** In the last deal of two players every card is known, so a play has a value against the best defence. */
export class Endgame {
  private work = 0;
  private readonly plays = new Map<number, SearchLayout[]>();

  constructor(
    private readonly judgement: EvaluationWeights,
    private readonly isLaisto: boolean,
    private readonly mostWork: number,
  ) {}

  /** Whether the search has run out of budget, which makes all its values unreliable. */
  get isSpent(): boolean {
    return this.work > this.mostWork;
  }

  valueOf(position: SearchPosition, hand: readonly CardClass[], theirs: readonly CardClass[]): number {
    return this.negamax(position, 0, hand, theirs, -Infinity, Infinity);
  }

  valueAfter(
    position: SearchPosition,
    layout: SearchLayout,
    kept: readonly CardClass[],
    theirs: readonly CardClass[],
  ): number {
    return -this.negamax(positionAfter(position, 0, layout), 1, theirs, kept, -Infinity, Infinity);
  }

  /** The position that the best plays of both lead to. */
  endAfter(
    position: SearchPosition,
    layout: SearchLayout,
    kept: readonly CardClass[],
    theirs: readonly CardClass[],
  ): SearchPosition {
    let [now, hand, otherHand] = [positionAfter(position, 0, layout), theirs, kept];
    for (let player = 1; hand.length > 0; player = 1 - player) {
      const choices = hand.flatMap((kind) =>
        this.playsOf(now.layout, kind).map((after) => ({
          next: positionAfter(now, player, after),
          rest: withoutOne(hand, kind),
        })),
      );
      const best = bestBy(
        choices,
        ({ next, rest }) => -this.negamax(next, 1 - player, otherHand, rest, -Infinity, Infinity),
      );
      [now, hand, otherHand] = [best.next, otherHand, best.rest];
    }
    return now;
  }

  /** The value for the player to move, with alpha-beta pruning. */
  private negamax(
    position: SearchPosition,
    player: number,
    hand: readonly CardClass[],
    otherHand: readonly CardClass[],
    floor: number,
    ceiling: number,
  ): number {
    this.work += 2;
    if (hand.length === 0 || this.isSpent)
      return (player === 0 ? 1 : -1) * evaluate(position, this.judgement, []);
    let best = floor;
    for (const kind of hand) {
      const kept = withoutOne(hand, kind);
      for (const layout of this.playsOf(position.layout, kind)) {
        const next = positionAfter(position, player, layout);
        best = Math.max(best, -this.negamax(next, 1 - player, otherHand, kept, -ceiling, -best));
        if (best >= ceiling) return best;
      }
    }
    return best;
  }

  private playsOf(layout: SearchLayout, kind: CardClass): SearchLayout[] {
    if (!canTake(layout, kind)) return [afterTrail(layout, kind)];
    const key = (layout.high * 2 ** 21 + layout.low) * 32 + kind.id;
    let plays = this.plays.get(key);
    if (!plays) {
      this.work += 2 * cardsOf(layout.counts);
      plays = capturesFrom(layout, kind.handValue, this.isLaisto)
        .slice(0, capturesPerCard)
        .map((taken) => afterCapture(layout, kind, taken));
      if (!this.isLaisto || plays.length === 0) plays.push(afterTrail(layout, kind));
      this.plays.set(key, plays);
    }
    return plays;
  }
}
