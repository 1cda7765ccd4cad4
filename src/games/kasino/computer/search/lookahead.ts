import { evaluate } from "./evaluation.ts";
import { afterReply, type Guess, replyOf } from "./guess.ts";
import { type Kind, withoutOne } from "./kinds.ts";
import type { Option } from "./layouts.ts";
import { afterOption, type SearchNode } from "./node.ts";

/**
 * The chance of winning the match after making a play, looking to the end of the deal. Guesses that give the
 * same reply stay together and share one answer to it, so the search does not plan on seeing the hidden hand.
 * `kept` is the rest of the player's own hand.
 */
export function searchAfter(
  position: SearchNode,
  option: Option,
  kept: readonly Kind[],
  guesses: readonly Guess[],
): number {
  const next = afterOption(position, "me", option);
  next.layout.layouts.work += guesses.length;
  const groups: { reply: Option; alike: Guess[] }[] = [];
  for (const guess of guesses) {
    const reply = replyOf(guess, next.layout);
    if (!reply) return bestValue(next, kept, guesses);
    const group = groups.find((other) => other.reply === reply);
    if (group) group.alike.push(afterReply(guess, reply.kind));
    else groups.push({ reply, alike: [afterReply(guess, reply.kind)] });
  }
  let sum = 0;
  for (const { reply, alike } of groups) {
    sum += alike.length * bestValue(afterOption(next, "opponent", reply), kept, alike);
  }
  return sum / guesses.length;
}

function bestValue(position: SearchNode, hand: readonly Kind[], guesses: readonly Guess[]): number {
  const { layout, terms } = position;
  layout.layouts.work += 2;
  if (hand.length === 0) return evaluate(position);
  // Passing up a capture later on is only worth the work in the last deal, where it can win the table.
  const mayWait = terms.deckSize === 0 && hand.length > 1;
  let best = -Infinity;
  for (const kind of hand) {
    const kept = withoutOne(hand, kind);
    for (const option of mayWait ? layout.bothOptions(kind) : [layout.naturalOption(kind)]) {
      best = Math.max(best, searchAfter(position, option, kept, guesses));
    }
  }
  return best;
}
