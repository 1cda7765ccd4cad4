import type { Seat } from "../contract.ts";
import { groupLeft, isCapture } from "./captures.ts";
import { type Card, firstRepeated, pointsIn, without } from "./cards.ts";
import type { HouseRules } from "./house-rules.ts";
import { sideAt } from "./sides.ts";
import type { CardPlay, KasinoView, PlayedCard, RuleRefusal } from "./types.ts";

export const handSize = 4;
const sweepLimit = 10;

/** What one seat has in a round. Partners each have a copy of all that they share, which is all but the hand. */
export interface Holding {
  /** Points from earlier rounds. */
  readonly banked: number;
  /** As dealt, with null where a card has been played. */
  readonly hand: readonly (Card | null)[];
  readonly pile: readonly Card[];
  readonly sweeps: number;
}

/** One pass through the deck. */
export interface Round {
  /** All 52 cards in dealing order, also those already dealt. */
  readonly deck: readonly Card[];
  readonly leader: Seat;
  /** From 1. */
  readonly deal: number;
  readonly holdings: readonly Holding[];
  readonly table: readonly Card[];
  readonly history: readonly PlayedCard[];
}

export type IllegalPlay = Extract<
  RuleRefusal,
  { code: "not-in-hand" | "not-on-table" | "wrong-sum" | "group-left" }
>;

export function startRound(deck: readonly Card[], leader: Seat, banked: readonly number[]): Round {
  const holdings = banked.map((points) => ({ banked: points, hand: [], pile: [], sweeps: 0 }));
  return dealAgain({ deck, leader, deal: 0, holdings, table: [], history: [] });
}

/** Two cards to each seat from the leader on, and in the first deal two to the table; then the same again. */
export function dealAgain(round: Round): Round {
  const seats = round.holdings.length;
  const isFirst = round.deal === 0;
  const cards = isFirst ? round.deck : round.deck.slice(-deckSize(round));
  const lap = 2 * (isFirst ? seats + 1 : seats);
  const share = (place: number): Card[] =>
    [2 * place, lap + 2 * place].flatMap((start) => cards.slice(start, start + 2));
  return {
    ...round,
    deal: round.deal + 1,
    table: isFirst ? share(seats) : round.table,
    holdings: round.holdings.map((holding, seat) => ({
      ...holding,
      hand: share((seat - round.leader + seats) % seats),
    })),
  };
}

export function dealsInRound({ deck, holdings }: Round): number {
  return (deck.length - handSize) / (handSize * holdings.length);
}

export function deckSize(round: Round): number {
  return (dealsInRound(round) - round.deal) * handSize * round.holdings.length;
}

export function isDealOver({ history, deal, holdings }: Round): boolean {
  return history.length === deal * handSize * holdings.length;
}

export function seatToPlay({ leader, history, holdings }: Round): Seat {
  return (leader + history.length) % holdings.length;
}

export function lastCapturer(round: Round): Seat | null {
  return round.history.findLast(({ take }) => take.length > 0)?.seat ?? null;
}

export function cardsIn(hand: readonly (Card | null)[]): Card[] {
  return hand.filter((card) => card !== null);
}

/** The points that count towards the limit on sweeps: all but this round's sweeps. */
export function firmPoints({ banked, pile }: Pick<Holding, "banked" | "pile">): number {
  return banked + pointsIn(pile);
}

/** Whether emptying the table is a sweep, when the most that anybody has is `highestFirmPoints`. */
export function sweepsCount(rules: HouseRules, cardsInDeck: number, highestFirmPoints: number): boolean {
  if (rules.sweeps === "none" || (cardsInDeck === 0 && rules.lastDealSweeps === "no")) return false;
  return rules.sweeps === "always" || highestFirmPoints < sweepLimit;
}

/** Why the seat to play cannot make this play, or null if it can. */
export function faultIn(round: Round, rules: HouseRules, play: CardPlay): IllegalPlay | null {
  return faultInView(
    { rules, hand: round.holdings[seatToPlay(round)]?.hand ?? [], table: round.table },
    play,
  );
}

export function faultInView(
  { rules, hand, table }: Pick<KasinoView, "rules" | "hand" | "table">,
  { play, take }: CardPlay,
): IllegalPlay | null {
  if (!hand.includes(play)) return { code: "not-in-hand", card: play };
  const absent = without(take, table)[0] ?? firstRepeated(take);
  if (absent) return { code: "not-on-table", card: absent };
  if (take.length > 0 && !isCapture(play, take)) return { code: "wrong-sum", play, take };
  const group = rules.variant === "laisto" ? groupLeft({ play, take }, table) : null;
  return group && { code: "group-left", play, take, group };
}

/** Makes a legal play for the seat whose turn it is. */
export function afterPlay(
  round: Round,
  rules: HouseRules,
  { play, take }: CardPlay,
  timedOut: boolean,
): Round {
  const seat = seatToPlay(round);
  const isOwn = (owner: Seat): boolean => sideAt(rules, owner) === sideAt(rules, seat);
  const table = take.length === 0 ? [...round.table, play] : without(round.table, take);
  const holdings = round.holdings.map((holding, owner) => ({
    ...holding,
    hand: holding.hand.map((card) => (card === play ? null : card)),
    pile: isOwn(owner) && take.length > 0 ? [...holding.pile, play, ...take] : holding.pile,
  }));
  const swept =
    table.length === 0 && sweepsCount(rules, deckSize(round), Math.max(...holdings.map(firmPoints)));
  const sweep = swept
    ? sweepEffect(
        holdings.filter((_, owner) => !isOwn(owner)),
        rules,
      )
    : null;
  return {
    ...round,
    table,
    holdings: holdings.map((holding, owner) => ({
      ...holding,
      sweeps: holding.sweeps + sweepsGained(sweep, isOwn(owner)),
    })),
    history: [...round.history, { seat, play, take, deal: round.deal, sweep, timedOut }],
  };
}

function sweepEffect(others: readonly Holding[], rules: HouseRules): PlayedCard["sweep"] {
  const othersHoldOne = others.every(({ sweeps }) => sweeps > 0);
  return othersHoldOne && rules.sweepCancels === "yes" ? "cancelled" : "scored";
}

function sweepsGained(sweep: PlayedCard["sweep"], isSweeper: boolean): number {
  if (isSweeper) return sweep === "scored" ? 1 : 0;
  return sweep === "cancelled" ? -1 : 0;
}
