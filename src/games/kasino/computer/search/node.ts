import { isSpade } from "../../cards.ts";
import type { HouseRules } from "../../house-rules.ts";
import { firmPoints, sweepsCount } from "../../round.ts";
import type { Stakes } from "../../scoring.ts";
import type { Side, Situation, Tally } from "../situation.ts";
import type { Layout, Option } from "./layouts.ts";

export interface Counts {
  /** Earlier rounds and this round's point cards. */
  readonly points: number;
  readonly sweeps: number;
  readonly cards: number;
  readonly spades: number;
}

/** What stays the same throughout a deal. */
interface Terms {
  readonly rules: HouseRules;
  readonly stakes: Stakes;
  readonly deckSize: number;
  readonly iLead: boolean;
  /** Both players' points from earlier rounds, together. */
  readonly banked: number;
}

/** A two-player match as the search sees it: numbers instead of piles. */
export interface SearchNode {
  readonly terms: Terms;
  readonly layout: Layout;
  readonly me: Counts;
  readonly opponent: Counts;
  readonly lastCapturer: Side | null;
}

export function positionOf(situation: Situation, layout: Layout): SearchNode {
  const { rules, stakes, deckSize, me, lastCapturer } = situation;
  const [opponent] = situation.opponents;
  const iLead = opponent.handSize >= me.handSize;
  const terms = { rules, stakes, deckSize, iLead, banked: me.banked + opponent.banked };
  return { terms, layout, me: countsOf(me), opponent: countsOf(opponent), lastCapturer };
}

function countsOf(tally: Tally): Counts {
  const { sweeps, pile } = tally;
  return { points: firmPoints(tally), sweeps, cards: pile.length, spades: pile.filter(isSpade).length };
}

export function afterOption(position: SearchNode, side: Side, option: Option): SearchNode {
  const { terms, me, opponent, lastCapturer } = position;
  const layout = option.after;
  if (option.cards === 0) return { terms, layout, me, opponent, lastCapturer };

  const player = side === "me" ? me : opponent;
  const rival = side === "me" ? opponent : me;
  const points = player.points + option.points;
  const swept =
    option.clearsTable && sweepsCount(terms.rules, terms.deckSize, Math.max(points, rival.points));
  const cancels = swept && rival.sweeps > 0 && terms.rules.sweepCancels === "yes";
  const winner = {
    points,
    sweeps: player.sweeps + (swept && !cancels ? 1 : 0),
    cards: player.cards + option.cards,
    spades: player.spades + option.spades,
  };
  const loser = cancels ? { ...rival, sweeps: rival.sweeps - 1 } : rival;
  return side === "me"
    ? { terms, layout, me: winner, opponent: loser, lastCapturer: side }
    : { terms, layout, me: loser, opponent: winner, lastCapturer: side };
}
