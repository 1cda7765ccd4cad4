import { evaluate } from "./evaluation.ts";
import type { Guess } from "./guess.ts";
import { type Kind, withoutOne } from "./kinds.ts";
import type { Option } from "./layouts.ts";
import { afterOption, type Position } from "./position.ts";

/**
 * The chance of winning the match after making a play, looking to the end of the deal. Guesses that give the
 * same reply stay together and share one answer to it, so the search never plans on knowing the hidden hand.
 * Once `isSpent`, it returns quickly with a value that means nothing.
 */
export function searchAfter(
  position: Position,
  option: Option,
  hand: readonly Kind[],
  guesses: readonly Guess[],
  isSpent: () => boolean,
): number {
  const next = afterOption(position, "me", option);
  const rest = withoutOne(hand, option.kind);
  next.layout.layouts.work += 1 + guesses.length;
  const replies: { reply: Option; guesses: Guess[] }[] = [];
  for (const guess of guesses) {
    const reply = guess.reply(next.layout);
    if (!reply) return bestValue(next, rest, guesses, isSpent);
    const same = replies.find((group) => group.reply === reply);
    if (same) same.guesses.push(guess.after(reply.kind));
    else replies.push({ reply, guesses: [guess.after(reply.kind)] });
  }
  let sum = 0;
  for (const { reply, guesses: alike } of replies) {
    sum += alike.length * bestValue(afterOption(next, "opponent", reply), rest, alike, isSpent);
  }
  return sum / guesses.length;
}

function bestValue(
  position: Position,
  hand: readonly Kind[],
  guesses: readonly Guess[],
  isSpent: () => boolean,
): number {
  position.layout.layouts.work += 2;
  if (hand.length === 0) return evaluate(position);
  if (hand.length > 1 && isSpent()) return 0;
  let best = -Infinity;
  for (const [place, kind] of hand.entries()) {
    if (hand.indexOf(kind) < place) continue;
    const options = position.layout.options(kind);
    // The last card of a hand is nearly always best played for all that it can take.
    for (const option of hand.length === 1 ? options.slice(0, 1) : options) {
      best = Math.max(best, searchAfter(position, option, hand, guesses, isSpent));
    }
  }
  return best;
}
