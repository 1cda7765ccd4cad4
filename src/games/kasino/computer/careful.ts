import { bestCaptures, isCapture, type Weigh } from "../captures.ts";
import { type Card, handValue, isSpade, pointsIn, pointsOf, tableValue, without } from "../cards.ts";
import { firmPoints, sweepsCount } from "../round.ts";
import type { CardPlay } from "../types.ts";
import { spadesForMajority } from "./greedy.ts";
import { bestBy, type Situation, unseenCards } from "./situation.ts";

const capturesPerCard = 4;
/** In tenths of a point, like every weight here. */
const sweepWeight = 10;
/** How much the next player's likely capture counts, and one's own capture on the turn after. */
const replyShare = 1.15;
const setUpShare = 0.4;
/** A card kept may yet be won, and a high one can take more: the cost of parting with each. */
const partingShare = 0.3;
const highTrailCost = 0.35;

/** Looks one move ahead: what a play takes, what it leaves to the next player, and what it sets up. */
export function carefulPlay(situation: Situation): CardPlay {
  const weigh = weightsFor(situation);
  const unseen = unseenCards(situation);
  const plays = situation.hand.flatMap((play) =>
    [...bestCaptures(play, situation.table, capturesPerCard, weigh), []].map((take) => ({ play, take })),
  );
  return bestBy(plays, (play) => promiseOf(play, situation, unseen, weigh));
}

export function tableAfter(table: readonly Card[], { play, take }: CardPlay): Card[] {
  return take.length === 0 ? [...table, play] : without(table, take);
}

/** Whether emptying the table would be a sweep, once these cards are in the player's pile. */
export function canSweep({ rules, deckSize, me, opponents }: Situation, won: readonly Card[]): boolean {
  return sweepsCount(rules, deckSize, Math.max(firmPoints(me) + pointsIn(won), ...opponents.map(firmPoints)));
}

function weightsFor({ me, opponents, stakes }: Situation): Weigh {
  const isOpen = [me, ...opponents].every(({ pile }) => pile.filter(isSpade).length < spadesForMajority);
  const spadeWeight = isOpen ? 1.1 * stakes.spades : 0;
  return (card) => 1.75 * stakes.cards + 10 * pointsOf(card) + (isSpade(card) ? spadeWeight : 0);
}

function promiseOf(play: CardPlay, situation: Situation, unseen: readonly Card[], weigh: Weigh): number {
  const won = play.take.length === 0 ? [] : [play.play, ...play.take];
  const table = tableAfter(situation.table, play);
  const sweep = canSweep(situation, won) ? sweepWeight : 0;
  const gainWith = gainsFrom(table, weigh, sweep);
  const reply = expectedBest(unseen.map(gainWith), situation.opponents[0].handSize || 4);
  const setUp = Math.max(0, ...without(situation.hand, [play.play]).map(gainWith));
  const gain = won.reduce((sum, card) => sum + weigh(card), table.length === 0 ? sweep : 0);
  const parting =
    partingShare * weigh(play.play) + (won.length === 0 ? highTrailCost * tableValue(play.play) : 0);
  return gain - parting - replyShare * reply + setUpShare * setUp;
}

/** What a card would win from the table: a sweep, or else its heaviest single group. */
function gainsFrom(table: readonly Card[], weigh: Weigh, sweep: number): Weigh {
  const heaviest = [0, ...new Array<number>(16).fill(-Infinity)];
  for (const card of table) {
    for (let sum = heaviest.length - 1, value = tableValue(card); sum >= value; sum--) {
      heaviest[sum] = Math.max(heaviest[sum] ?? 0, (heaviest[sum - value] ?? 0) + weigh(card));
    }
  }
  const total = table.reduce((sum, card) => sum + tableValue(card), 0);
  const everything = table.reduce((sum, card) => sum + weigh(card), sweep);
  return (card) => {
    const group = heaviest[handValue(card)] ?? 0;
    if (group <= 0) return 0;
    return weigh(card) + (total % handValue(card) === 0 && isCapture(card, table) ? everything : group);
  };
}

/** The mean of the highest gain in a hand drawn at random from cards with these gains. */
function expectedBest(gains: readonly number[], handSize: number): number {
  let noneHigher = 1;
  let expected = 0;
  for (const [place, gain] of gains.toSorted((a, b) => b - a).entries()) {
    const isHeld = Math.min(1, handSize / (gains.length - place));
    expected += noneHigher * isHeld * gain;
    noneHigher *= 1 - isHeld;
  }
  return expected;
}
