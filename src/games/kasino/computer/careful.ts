import { canCapture, isCapture, legalPlays, type Weigh } from "../captures.ts";
import { type Card, handValue, isSpade, pointsIn, pointsOf, tableValue, without } from "../cards.ts";
import { firmPoints, handSize, sweepsCount } from "../round.ts";
import type { CardPlay } from "../types.ts";
import { type Majority, mostCards, mostSpades, swingOf } from "./majorities.ts";
import { bestBy, type SeatTally, type Situation, unseenCards } from "./situation.ts";

const capturesPerCard = 4;

// Heuristic weights in tenths of a point, tuned by play against greedy opponents.
/** Any card is better won than left. */
const leastWeight = 0.3;
/** Less than its point, since a sweep can be cancelled. */
const sweepWeight = 5;
/** How much the next player's likely capture counts. */
const replyShare = 1.2;
/** How much one's own next capture counts, when the next player captures first and when they cannot. */
const setUpShare = { disturbed: 0.25, undisturbed: 0.9 };
/** The worth of leaving the next player nothing to take. */
const blockWeight = 4.5;
/** A card kept may yet be won, and a high one can take more: the cost of parting with each. */
const partingShare = 0.25;
const highTrailCost = 0.45;

/** Looks one move ahead: what a play takes, what it leaves to the next player, and what it sets up. */
export function carefulPlay(situation: Situation): CardPlay {
  const weigh = weightsFor(situation);
  const replies = likelyReplies(situation);
  const plays = legalPlays(situation.rules, situation.hand, situation.table, capturesPerCard, weigh);
  return bestBy(plays, (play) => futureValueOf(play, situation, replies, weigh));
}

export function tableAfter(table: readonly Card[], { play, take }: CardPlay): Card[] {
  return take.length === 0 ? [...table, play] : without(table, take);
}

/** Whether emptying the table would be a sweep, once these cards are in the player's pile. */
export function canSweep({ rules, deckSize, me, opponents }: Situation, won: readonly Card[]): boolean {
  return sweepsCount(rules, deckSize, Math.max(firmPoints(me) + pointsIn(won), ...opponents.map(firmPoints)));
}

/** The unseen cards, less those with which a lone opponent could have captured when it last trailed. */
function likelyReplies(situation: Situation): Card[] {
  const { opponents, history, table, deckSize } = situation;
  const unseen = unseenCards(situation);
  const last = history.at(-1);
  const held = opponents[0].handSize;
  const hasSameHand = opponents.length === 1 && held > 0 && held < handSize;
  if (!hasSameHand || deckSize === 0 || last?.take.length !== 0) return unseen;
  const passedUp = without(table, [last.play]);
  return unseen.filter((card) => !canCapture(card, passedUp));
}

/** Cards and spades weigh most while the race for them is close, and next to nothing once it is decided. */
export function weightsFor({ me, opponents, stakes }: Situation): Weigh {
  const swing = (majority: Majority, count: (tally: SeatTally) => number): number =>
    swingOf(majority, count(me), Math.max(...opponents.map(count)));
  const cardWeight = leastWeight + 10 * stakes.cards * swing(mostCards, ({ pile }) => pile.length);
  const spadeWeight = 10 * stakes.spades * swing(mostSpades, ({ pile }) => pile.filter(isSpade).length);
  return (card) => cardWeight + 10 * pointsOf(card) + (isSpade(card) ? spadeWeight : 0);
}

function futureValueOf(play: CardPlay, situation: Situation, replies: readonly Card[], weigh: Weigh): number {
  const won = play.take.length === 0 ? [] : [play.play, ...play.take];
  const table = tableAfter(situation.table, play);
  const sweep = canSweep(situation, won) ? sweepWeight : 0;
  const gainWith = gainsFrom(table, weigh, sweep);
  // An empty hand is about to be dealt a full one.
  const reply = expectedReply(replies.map(gainWith), situation.opponents[0].handSize || handSize);
  const setUp = Math.max(0, ...without(situation.hand, [play.play]).map(gainWith));
  const gain = won.reduce((sum, card) => sum + weigh(card), table.length === 0 ? sweep : 0);
  const parting =
    partingShare * weigh(play.play) + (won.length === 0 ? highTrailCost * tableValue(play.play) : 0);
  const ifBlocked = blockWeight + setUpShare.undisturbed * setUp;
  const later = reply.blocked * ifBlocked + (1 - reply.blocked) * setUpShare.disturbed * setUp;
  return gain - parting - replyShare * reply.gain + later;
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

/** For a hand drawn from cards with these gains: the mean of its best one, and the chance that it has none. */
function expectedReply(gains: readonly number[], held: number): { gain: number; blocked: number } {
  const captures = gains.filter((gain) => gain > 0).sort((a, b) => b - a);
  let noneHigher = 1;
  let expected = 0;
  for (const [place, gain] of captures.entries()) {
    const isHeld = Math.min(1, held / (gains.length - place));
    expected += noneHigher * isHeld * gain;
    noneHigher *= 1 - isHeld;
  }
  return { gain: expected, blocked: noneHigher };
}
