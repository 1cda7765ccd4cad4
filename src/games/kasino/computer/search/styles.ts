import { isSpade } from "../../cards.ts";
import { handSize } from "../../round.ts";
import { canSweep } from "../careful.ts";
import { type Majority, mostCards, mostSpades, swingOf } from "../majorities.ts";
import { type SeatTally, type Situation, sidesIn, unseenCards } from "../situation.ts";
import { type CardClass, cardPointsOf, cardsOf, spadesOf } from "./kinds.ts";
import {
  afterTrail,
  afterUsualPlay,
  canTake,
  type SearchLayout,
  scoringValues,
  sweepersOf,
  type ValueSet,
} from "./layout.ts";
import { Pool } from "./pool.ts";

/** The style with all weights zero, which plays at random. Each key is a feature of a play. */
export const noStyle = {
  // A capture, and what it wins.
  capture: 0,
  cardsWon: 0,
  contestedCardsWon: 0,
  spadesWon: 0,
  contestedSpadesWon: 0,
  pointsWon: 0,
  sweep: 0,
  capturerPoints: 0,
  capturerSpade: 0,
  capturerValue: 0,
  lateCapture: 0,
  // A trail, and the card that it gives up.
  declined: 0,
  trailedPoints: 0,
  trailedSpade: 0,
  trailedContestedSpade: 0,
  trailedValue: 0,
  // The table that it leaves, and the chances that the next player can use it.
  cardsLeft: 0,
  pointsLeft: 0,
  risk: 0,
  pointRisk: 0,
  spadeRisk: 0,
  scorerRisk: 0,
  sweepRisk: 0,
  // What the rest of the hand could take next.
  setUp: 0,
  safeSetUp: 0,
  secondSetUp: 0,
  wholeSetUp: 0,
  pointSetUp: 0,
  spadeSetUp: 0,
  scorerSetUp: 0,
  sweepSetUp: 0,
};

/** A softmax policy: a play's odds are the exponential of its utility. */
export type Style = Readonly<typeof noStyle>;

/** What every player knows in a deal, and weighs plays by. */
export interface DealContext {
  readonly isLaisto: boolean;
  readonly isLastDeal: boolean;
  readonly sweepsCount: boolean;
  readonly players: number;
  /** The points that a card and a spade are worth in the races for the majorities. */
  readonly cardWorth: number;
  readonly spadeWorth: number;
  readonly pool: Pool;
}

export function dealContextOf(situation: Situation): DealContext {
  const { rules, stakes, hand, deckSize, opponents, partner } = situation;
  const swing = (majority: Majority, count: (tally: SeatTally) => number): number => {
    const [first = 0, second = 0] = sidesIn(situation)
      .map(count)
      .sort((a, b) => b - a);
    return swingOf(majority, first, second);
  };
  return {
    isLaisto: rules.variant === "laisto",
    isLastDeal: deckSize === 0,
    sweepsCount: canSweep(situation, []),
    players: opponents.length + (partner ? 2 : 1),
    cardWorth: stakes.cards * swing(mostCards, ({ pile }) => pile.length),
    spadeWorth: stakes.spades * swing(mostSpades, ({ pile }) => pile.filter(isSpade).length),
    pool: new Pool([...unseenCards(situation), ...hand]),
  };
}

/** One turn of a deal. */
export interface ObservedTurn {
  readonly outlook: DealContext;
  /** How many cards the player holds, and how many the next one will. */
  readonly held: number;
  readonly nextHeld: number;
}

/** `playsLeft` in the deal include this one. */
export function turnAt(outlook: DealContext, playsLeft: number): ObservedTurn {
  const { players, isLastDeal } = outlook;
  const nextHeld = Math.ceil((playsLeft - 1) / players) || (isLastDeal ? 0 : handSize);
  return { outlook, held: Math.ceil(playsLeft / players), nextHeld };
}

/** The values among the first `held` cards of a hand, but for the one at `place`. */
export function valuesKept(hand: readonly CardClass[], held: number, place: number): ValueSet {
  let values = 0;
  for (let other = 0; other < held; other++)
    if (other !== place) values |= 1 << (hand[other] as CardClass).handValue;
  return values;
}

/** The utility of the play of `kind` that turns `before` into `after`. It is linear in the style. */
export function utilityOf(
  style: Style,
  turn: ObservedTurn,
  before: SearchLayout,
  kind: CardClass,
  after: SearchLayout,
  kept: ValueSet,
): number {
  const { outlook, nextHeld } = turn;
  const { pool, spadeWorth } = outlook;
  const { won, takers, pointTakers, spadeTakers } = after;
  let utility = style.cardsLeft * cardsOf(after.counts) + style.pointsLeft * cardPointsOf(after.counts);
  if (won === 0) {
    utility += style.trailedPoints * kind.points + style.trailedValue * kind.tableValue;
    utility += (style.trailedSpade + style.trailedContestedSpade * spadeWorth) * kind.spades;
    if (canTake(before, kind)) utility += style.declined;
  } else {
    utility += style.capture + style.pointsWon * cardPointsOf(won);
    utility += (style.cardsWon + style.contestedCardsWon * outlook.cardWorth) * cardsOf(won);
    utility += (style.spadesWon + style.contestedSpadesWon * spadeWorth) * spadesOf(won);
    utility += style.capturerPoints * kind.points + style.capturerSpade * kind.spades;
    utility += style.capturerValue * kind.handValue;
    if (after.counts === 0 && outlook.sweepsCount) utility += style.sweep;
    if (outlook.isLastDeal) utility += style.lateCapture / turn.held;
  }

  const sweepers = outlook.sweepsCount ? sweepersOf(after) : 0;
  const risk = pool.chance(pool.count(takers), nextHeld);
  utility += style.risk * risk + style.scorerRisk * pool.chance(pool.count(takers & scoringValues), nextHeld);
  if (pointTakers !== 0) utility += style.pointRisk * pool.chance(pool.count(pointTakers), nextHeld);
  if (spadeTakers !== 0)
    utility += style.spadeRisk * spadeWorth * pool.chance(pool.count(spadeTakers), nextHeld);
  if (sweepers !== 0) utility += style.sweepRisk * pool.chance(pool.count(sweepers), nextHeld);

  const setUp = kept & takers;
  if (setUp === 0) return utility;
  utility += style.setUp + style.safeSetUp * (1 - risk);
  if (setUp & (setUp - 1)) utility += style.secondSetUp;
  if (setUp === kept) utility += style.wholeSetUp;
  // What is set up is worth less the likelier the next player is to get there first.
  const reach = 1 - risk / 2;
  if (kept & pointTakers) utility += style.pointSetUp * reach;
  if (kept & spadeTakers) utility += style.spadeSetUp * spadeWorth * reach;
  if (setUp & scoringValues) utility += style.scorerSetUp * reach;
  if (kept & sweepers) utility += style.sweepSetUp * reach;
  return utility;
}

/** One of the plays that a hand can make. */
export interface Option {
  readonly kind: CardClass;
  readonly after: SearchLayout;
  readonly kept: ValueSet;
}

/** Each card's usual play, and its trail if that is another legal one. */
export function optionsOf(
  hand: readonly CardClass[],
  layout: SearchLayout,
  { isLaisto }: DealContext,
): Option[] {
  const options: Option[] = [];
  for (let place = 0; place < hand.length; place++) {
    const kind = hand[place] as CardClass;
    if (hand.indexOf(kind) < place) continue;
    const kept = valuesKept(hand, hand.length, place);
    const after = afterUsualPlay(layout, kind, isLaisto);
    options.push({ kind, after, kept });
    if (after.won > 0 && !isLaisto) options.push({ kind, after: afterTrail(layout, kind), kept });
  }
  return options;
}
