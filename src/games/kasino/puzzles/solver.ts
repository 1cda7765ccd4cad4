import type { Seat } from "../../contract.ts";
import { legalPlays } from "../captures.ts";
import { type Card, pointsOf } from "../cards.ts";
import { defaultRules, type HouseRules } from "../house-rules.ts";
import { afterPlay, cardsIn, isDealOver, lastCapturer, type Round, seatToPlay } from "../round.ts";
import { scoreRound, stakesAfter } from "../scoring.ts";
import type { CardPlay, PlayedCard } from "../types.ts";

// The last deal of a round between two hides nothing: the other hand is the cards that have not been seen.

export const puzzleRules: HouseRules = { ...defaultRules, target: "one-round" };

/** How the round ends after a play, if both go on as well as they can. */
export interface SolvedLine {
  /** From that play on. */
  readonly line: readonly PlayedCard[];
  /** The round's points, of the seat that made the play and of the other. */
  readonly own: number;
  readonly other: number;
  readonly pointCards: readonly Card[];
  /** 1 for a majority that is won, 0 for a tie and -1 for one that is lost. */
  readonly cards: number;
  readonly spades: number;
  /** Whether this seat captures last, and so takes the `leftovers` on the table. Otherwise the other does. */
  readonly capturesLast: boolean;
  readonly leftovers: readonly Card[];
}

const stakes = stakesAfter(null, puzzleRules);

/** Every legal play, in an order that owes nothing to the solution. */
export function playsIn(round: Round): CardPlay[] {
  const hand = cardsIn(round.holdings[seatToPlay(round)]?.hand ?? []);
  return legalPlays(puzzleRules, hand, round.table, Number.POSITIVE_INFINITY);
}

export function leadOf({ own, other }: SolvedLine): number {
  return own - other;
}

export function endingAfter(round: Round, play: CardPlay): SolvedLine {
  const seat = seatToPlay(round);
  const { end } = search(afterPlay(round, puzzleRules, play, false), -Infinity, Infinity);
  const { [seat]: own, [1 - seat]: other } = columnsOf(end);
  if (!own || !other) throw new Error("Only a round between two can be solved");
  const pile = end.holdings[seat]?.pile.slice(round.holdings[seat]?.pile.length) ?? [];
  const capturesLast = lastCapturer(end) === seat;
  return {
    line: end.history.slice(round.history.length),
    own: own.total,
    other: other.total,
    pointCards: [...pile, ...(capturesLast ? end.table : [])].filter((card) => pointsOf(card) > 0),
    cards: Math.sign(own.cards - other.cards),
    spades: Math.sign(own.spades - other.spades),
    capturesLast,
    leftovers: end.table,
  };
}

/** Null if several are equally good. It is quicker than `endingAfter` for each, as a worse play is soon dropped. */
export function onlyBest(round: Round): CardPlay | null {
  let [lead, best]: [number, CardPlay | null] = [-Infinity, null];
  for (const play of playsIn(round)) {
    const own = -search(afterPlay(round, puzzleRules, play, false), -Infinity, 1 - lead).lead;
    if (own >= lead) [lead, best] = [own, own > lead ? play : null];
  }
  return best;
}

function columnsOf(end: Round): ReturnType<typeof scoreRound>["sheet"]["columns"] {
  return scoreRound(end, 1, puzzleRules, stakes).sheet.columns;
}

function leadAtEnd(end: Round, seat: Seat): number {
  return columnsOf(end).reduce((lead, { total }, side) => lead + (side === seat ? total : -total), 0);
}

/** Negamax with alpha-beta. The lead is that of the seat to play. */
function search(round: Round, atLeast: number, atMost: number): { lead: number; end: Round } {
  if (isDealOver(round)) return { lead: leadAtEnd(round, seatToPlay(round)), end: round };
  let best = { lead: -Infinity, end: round };
  for (const play of playsIn(round)) {
    const reply = search(afterPlay(round, puzzleRules, play, false), -atMost, -Math.max(atLeast, best.lead));
    if (-reply.lead > best.lead) best = { lead: -reply.lead, end: reply.end };
    if (best.lead >= atMost) break;
  }
  return best;
}
