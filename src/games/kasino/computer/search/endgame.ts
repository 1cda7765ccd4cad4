import type { Side } from "../situation.ts";
import { evaluate } from "./evaluation.ts";
import { type Kind, withoutOne } from "./kinds.ts";
import type { Option } from "./layouts.ts";
import { afterOption, type SearchNode } from "./node.ts";

interface Turn {
  readonly side: Side;
  readonly hand: readonly Kind[];
  readonly otherHand: readonly Kind[];
}

/** In the last deal every card is known, so a play has a value against the best defence. */
export function solveAfter(
  position: SearchNode,
  option: Option,
  kept: readonly Kind[],
  theirs: readonly Kind[],
): number {
  const turn: Turn = { side: "opponent", hand: theirs, otherHand: kept };
  return -negamax(afterOption(position, "me", option), turn, -Infinity, Infinity);
}

/** The value for the side to play, with alpha-beta pruning. Each card takes its heaviest capture or trails. */
function negamax(
  position: SearchNode,
  { side, hand, otherHand }: Turn,
  floor: number,
  ceiling: number,
): number {
  const { layout } = position;
  layout.layouts.work += 3;
  if (hand.length === 0) return side === "me" ? evaluate(position) : -evaluate(position);
  let best = floor;
  for (const kind of hand) {
    const next: Turn = {
      side: side === "me" ? "opponent" : "me",
      hand: otherHand,
      otherHand: withoutOne(hand, kind),
    };
    for (const option of layout.bothOptions(kind)) {
      best = Math.max(best, -negamax(afterOption(position, side, option), next, -ceiling, -best));
      if (best >= ceiling) return best;
    }
  }
  return best;
}
