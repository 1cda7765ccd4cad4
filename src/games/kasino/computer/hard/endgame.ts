import { evaluate } from "./evaluation.ts";
import { type Kind, withoutOne } from "./kinds.ts";
import type { Option } from "./layouts.ts";
import { afterOption, type Position } from "./position.ts";

/**
 * In the last deal every card is known, so this is the value of a play against the best defence. A value
 * at or below `floor`, or at or above `ceiling`, is only a bound.
 */
export function solveAfter(
  position: Position,
  option: Option,
  hand: readonly Kind[],
  theirs: readonly Kind[],
  isSpent: () => boolean,
): number {
  function solve(
    now: Position,
    mine: readonly Kind[],
    others: readonly Kind[],
    floor: number,
    ceiling: number,
  ): number {
    now.layout.layouts.work += 3;
    if (mine.length + others.length === 0 || isSpent()) return evaluate(now);
    const isMine = now.terms.iLead ? mine.length >= others.length : mine.length > others.length;
    let [low, high] = [floor, ceiling];
    for (const kind of new Set(isMine ? mine : others)) {
      for (const next of now.layout.options(kind)) {
        if (isMine)
          low = Math.max(low, solve(afterOption(now, "me", next), withoutOne(mine, kind), others, low, high));
        else
          high = Math.min(
            high,
            solve(afterOption(now, "opponent", next), mine, withoutOne(others, kind), low, high),
          );
        if (low >= high) return isMine ? low : high;
      }
    }
    return isMine ? low : high;
  }
  return solve(
    afterOption(position, "me", option),
    withoutOne(hand, option.kind),
    theirs,
    -Infinity,
    Infinity,
  );
}
