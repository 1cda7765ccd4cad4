import { handSize } from "../../round.ts";
import { winningTotal } from "../../scoring.ts";
import { type Majority, mostCards, mostSpades, signedNormalCdf } from "../majorities.ts";
import type { SampledPlayers } from "./beliefs.ts";
import type { EvaluationWeights } from "./judgement.ts";
import { type Counts, cardPointsOf, cardsByte, cardsOf, spadesByte, spadesOf } from "./kinds.ts";
import { scoringValues, sweepersOf, type ValueSet } from "./layout.ts";
import { allowsSweeps, type SearchPosition } from "./position.ts";
import { fillTotals, finalMargin, totals } from "./totals.ts";

const pointCardsWorth = 7;
/** Among sure wins or sure losses, the better score is still preferred. */
const marginWorth = 1e-4;

/** Scratch space, by side, as a search judges tens of thousands of positions. */
const strengths = new Float64Array(4);
const spadeChances = new Float64Array(4);
const cardChances = new Float64Array(4);

/** The chance that side 0 wins the match, at the end of a deal in which the others played the cards of `guess`. */
export function evaluate(
  position: SearchPosition,
  judgement: EvaluationWeights,
  guess: SampledPlayers,
): number {
  const sides = position.piles.length;
  const margin = judge(position, judgement, guess);
  if (margin !== null) return (margin > 0 ? 1 : 0) + marginWorth * margin;
  let odds = 1;
  for (let side = 1; side < sides; side++) odds += Math.exp((strengths[side] ?? 0) - (strengths[0] ?? 0));
  return 1 / odds;
}

/** Each side's log-odds of winning, for fitting the weights. A decided match gives extreme values. */
export function logOddsOf(
  position: SearchPosition,
  judgement: EvaluationWeights,
  guess: SampledPlayers = [],
): number[] {
  const isDecided = judge(position, judgement, guess) !== null;
  const perPoint = position.terms.rules.variant === "laisto" ? -100 : 100;
  return position.piles.map((_, side) =>
    isDecided ? perPoint * (totals[side] ?? 0) : (strengths[side] ?? 0),
  );
}

/** Side 0's margin if the match is decided. Otherwise it fills in `strengths`. */
function judge(position: SearchPosition, judgement: EvaluationWeights, guess: SampledPlayers): number | null {
  const { terms, piles } = position;
  const isRoundOver = terms.deckSize === 0;
  fillTotals(position);
  let highest = 0;
  for (let side = 0; side < piles.length; side++) highest = Math.max(highest, totals[side] ?? 0);
  const margin = highest >= winningTotal(terms.rules, isRoundOver) ? finalMargin(position) : null;
  if (margin !== null) return margin;
  if (isRoundOver) judgeNewRound(position, judgement, highest);
  else judgeNextDeal(position, judgement, highest, guess);
  return null;
}

function judgeNewRound({ terms, piles }: SearchPosition, weights: EvaluationWeights, highest: number): void {
  const near = 1 / (Math.max(0, winningTotal(terms.rules, true) - highest) + 3);
  const far = Math.sqrt(near);
  const point = weights.points * far + weights.pointsNear * near + weights.pointsLast * near * near;
  for (let side = 0; side < piles.length; side++) strengths[side] = point * (totals[side] ?? 0);
  strengthen((terms.leader + 1) % piles.length, weights.leadsRound * far);
  strengthen(terms.leader % piles.length, weights.dealsRound * far);
}

function judgeNextDeal(
  position: SearchPosition,
  weights: EvaluationWeights,
  highest: number,
  guess: SampledPlayers,
): void {
  const { terms, layout, piles, sweeps } = position;
  const { rules, stakes, deckSize, players } = terms;
  let taken = 0;
  for (const pile of piles) taken += pile;
  const dealsLeft = Math.ceil(deckSize / (handSize * players));
  const pointsLeft = pointCardsWorth - cardPointsOf(taken);
  const needed = winningTotal(rules, false) - highest;
  const toTarget = Math.max(0, winningTotal(rules, true) - highest);
  const near = 1 / ((needed === Infinity ? Math.max(toTarget, pointsLeft / 2) : toTarget) + 3);
  const far = Math.sqrt(near);
  const beforeLastDeal = (pointsLeft * (dealsLeft - 1)) / dealsLeft;
  const playedOut =
    needed > pointCardsWorth
      ? 1
      : (1 +
          signedNormalCdf(
            (needed - 0.5 - beforeLastDeal / piles.length) / Math.sqrt(0.01 + beforeLastDeal / 3),
          )) /
        2;

  const point =
    weights.points * far +
    (weights.pointsNear + weights.pointsLast * near + weights.pointsLateInRound / dealsLeft) * near +
    weights.pointsWithFewLeft * near * (1 - pointsLeft / pointCardsWorth);
  const spades =
    stakes.spades *
    (weights.spades * far + (weights.spadesScored * far + weights.spadesScoredNear * near) * playedOut);
  const cards =
    stakes.cards *
    (weights.cards * far + (weights.cardsScored * far + weights.cardsScoredNear * near) * playedOut);
  fillChances(spadeChances, piles, mostSpades, spadesByte, spadesOf(taken));
  fillChances(cardChances, piles, mostCards, cardsByte, cardsOf(taken));
  for (let side = 0; side < piles.length; side++) {
    strengths[side] =
      point * (totals[side] ?? 0) +
      weights.sweeps * far * (sweeps[side] ?? 0) +
      spades * (spadeChances[side] ?? 0) +
      cards * (cardChances[side] ?? 0);
  }

  const leader = terms.leader % piles.length;
  const dealer = (terms.leader + players - 1) % piles.length;
  const tableCards = cardsOf(layout.counts);
  const tablePoints = cardPointsOf(layout.counts);
  const openSpades = stakes.spades * playedOut * openness(spadeChances[dealer] ?? 0);
  let dealing = weights.deals + weights.dealsPointsLeft * pointsLeft + weights.dealsOpenSpades * openSpades;
  dealing += weights.dealsOpenCards * stakes.cards * playedOut * openness(cardChances[dealer] ?? 0);
  if (dealsLeft === 1) {
    dealing +=
      weights.dealsLastDeal +
      weights.dealsLastTable * tableCards +
      weights.dealsLastTablePoints * tablePoints;
  }
  strengthen(dealer, dealing * far);

  const capture = chanceDealt(position, guess, layout.takers);
  let leading =
    weights.leads + weights.leadsNear * far + (weights.capture + weights.captureCards * tableCards) * capture;
  leading +=
    weights.tableCards * tableCards +
    weights.tablePoints * tablePoints +
    (tableCards === 0 ? weights.emptyTable : 0);
  leading +=
    (weights.pointCapture + weights.pointCaptureNear * far) *
    chanceDealt(position, guess, layout.pointTakers);
  leading +=
    (weights.scorerCapture + weights.scorerCaptureNear * far) *
    chanceDealt(position, guess, layout.takers & scoringValues);
  leading += weights.spadeCapture * openSpades * chanceDealt(position, guess, layout.spadeTakers);
  if (allowsSweeps(terms, piles, dealsLeft - 1))
    leading += weights.sweep * chanceDealt(position, guess, sweepersOf(layout));
  strengthen(leader, leading * far);
}

function strengthen(side: number, amount: number): void {
  strengths[side] = (strengths[side] ?? 0) + amount;
}

function openness(chance: number): number {
  return 4 * chance * (1 - chance);
}

/** The chance that a hand of the next deal holds one of the values. */
export function chanceDealt(
  { terms: { unseen } }: SearchPosition,
  guess: SampledPlayers,
  values: ValueSet,
): number {
  let count = unseen.count(values);
  if (count === 0) return 0;
  for (const { hand } of guess) for (const { handValue } of hand) count -= (values >> handValue) & 1;
  return unseen.chance(count, handSize);
}

/** Each side's chance of a majority, which is counted in that `byte` of the piles. */
function fillChances(
  chances: Float64Array,
  piles: readonly Counts[],
  { all, spread }: Majority,
  byte: number,
  taken: number,
): void {
  const left = all - taken;
  let most = 0;
  for (const pile of piles) most = Math.max(most, (pile >> byte) & 255);
  const steepness = 1.7 / (spread * Math.sqrt(left));
  let sum = 0;
  for (let side = 0; side < piles.length; side++) {
    const behind = most - (((piles[side] ?? 0) >> byte) & 255);
    const odds = behind === 0 ? 1 : behind > left ? 0 : Math.exp(-steepness * behind);
    chances[side] = odds;
    sum += odds;
  }
  for (let side = 0; side < piles.length; side++) chances[side] = (chances[side] ?? 0) / sum;
}
