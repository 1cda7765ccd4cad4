import { canCapture, legalCaptures, legalPlays, type Weigh } from "../captures.ts";
import { type Card, without } from "../cards.ts";
import type { CardPlay } from "../types.ts";
import { canSweep, tableAfter, weightsFor } from "./careful.ts";
import { bestBy, type Situation, unseenCards } from "./situation.ts";

const capturesPerCard = 4;

// Heuristic weights, in tenths of a point.
const sweepWeight = 8;
/** How much of a kept card's own weight, and of what it would take now, is likely to end in the pile. */
const keptShare = { own: 0.3, taken: 0.25 };
/** The worth of a table on which every unseen card would have to capture. */
const trapWeight = 3;

/** Laisto, one move ahead: what a play takes, what the cards kept may have to take, and what it leaves to others. */
export function carefulLaistoPlay(situation: Situation): CardPlay {
  const { rules, hand, table } = situation;
  const weigh = weightsFor(situation);
  const unseen = unseenCards(situation);
  return bestBy(legalPlays(rules, hand, table, capturesPerCard, weigh), (play) => {
    const left = tableAfter(table, play);
    const won = play.take.length === 0 ? [] : [play.play, ...play.take];
    const sweep = left.length === 0 && canSweep(situation, won) ? sweepWeight : 0;
    const later = without(hand, [play.play]).map((card) => {
      const [taken = []] = legalCaptures(rules, card, left, 1, weigh);
      return keptShare.own * weigh(card) + keptShare.taken * weightOf(taken, weigh);
    });
    const trapped = unseen.filter((card) => canCapture(card, left)).length / Math.max(1, unseen.length);
    return trapWeight * trapped - weightOf(won, weigh) - sweep - later.reduce((sum, cost) => sum + cost, 0);
  });
}

function weightOf(cards: readonly Card[], weigh: Weigh): number {
  return cards.reduce((sum, card) => sum + weigh(card), 0);
}
