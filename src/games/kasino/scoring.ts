import type { Seat } from "../contract.ts";
import { isSpade, pointsOf } from "./cards.ts";
import type { HouseRules } from "./house-rules.ts";
import { deckSize, firmPoints, type Holding, lastCapturer, type Round } from "./round.ts";
import { bySide, type Side, sideAt } from "./sides.ts";
import type { ScoreSheet } from "./types.ts";

/** Points for the most cards and the most spades. */
export type Stakes = ScoreSheet["carried"];

const noStakes: Stakes = { cards: 0, spades: 0 };

/** What the majorities are worth in the round after `previous`. */
export function stakesAfter(previous: ScoreSheet | null, rules: HouseRules): Stakes {
  const { cards, spades } = previous?.carried ?? noStakes;
  return rules.twoPointMajority === "spades"
    ? { cards: cards + 1, spades: spades + 2 }
    : { cards: cards + 2, spades: spades + 1 };
}

export function runningTotal(holding: Holding): number {
  return firmPoints(holding) + holding.sweeps;
}

/** The total that can end the match after a deal, or after the last deal of a round. */
export function winningTotal(rules: HouseRules, isRoundOver: boolean): number {
  if (rules.target === "one-round") return isRoundOver ? 0 : Infinity;
  return isRoundOver || rules.endsAfter === "deal" ? Number(rules.target) : Infinity;
}

/** The sides that stand best: those with the most points, or in laisto the fewest. */
export function bestSides(totals: readonly number[], rules: HouseRules, except?: Side): Side[] {
  const sign = rules.variant === "laisto" ? -1 : 1;
  return withMost(totals.map((total, side) => (side === except ? -Infinity : sign * total)));
}

function withMost(amounts: readonly number[]): Side[] {
  return [...amounts.keys()].filter((side) => amounts[side] === Math.max(...amounts));
}

/** What each of those who have the most gets from a majority. */
export function majorityShare(stake: number, holders: number, rules: HouseRules): number {
  if (holders === 1) return stake;
  return rules.tiedMajority === "shared" && stake === 2 && holders === 2 ? 1 : 0;
}

/** Scores a round whose deal is over. After the last deal, the table goes to the last capturer first. */
export function scoreRound(
  played: Round,
  number: number,
  rules: HouseRules,
  stakes: Stakes,
): { round: Round; sheet: ScoreSheet } {
  const complete = deckSize(played) === 0;
  const taker = complete && played.table.length > 0 ? lastCapturer(played) : null;
  const round = taker === null ? played : afterClearing(played, rules, taker);
  const holdings = bySide(rules, round.holdings);
  const mostCards = complete ? withMost(holdings.map(({ pile }) => pile.length)) : [];
  const mostSpades = complete ? withMost(holdings.map(spadesIn)) : [];
  const columns = holdings.map((holding, side) => {
    const cardsPoints = mostCards.includes(side) ? majorityShare(stakes.cards, mostCards.length, rules) : 0;
    const spadesPoints = mostSpades.includes(side)
      ? majorityShare(stakes.spades, mostSpades.length, rules)
      : 0;
    return {
      before: holding.banked,
      pointCards: holding.pile.filter((card) => pointsOf(card) > 0),
      sweeps: holding.sweeps,
      cards: holding.pile.length,
      cardsPoints,
      spades: spadesIn(holding),
      spadesPoints,
      total: runningTotal(holding) + cardsPoints + spadesPoints,
    };
  });
  const tied = {
    cards: mostCards.length > 1 ? stakes.cards : 0,
    spades: mostSpades.length > 1 ? stakes.spades : 0,
  };
  const carried = complete && rules.tiedMajority === "carries-over" ? tied : noStakes;
  const leftovers = taker === null ? null : { seat: taker, cards: played.table };
  return { round, sheet: { round: number, complete, columns, leftovers, carried } };
}

function spadesIn({ pile }: Holding): number {
  return pile.filter(isSpade).length;
}

function afterClearing(round: Round, rules: HouseRules, taker: Seat): Round {
  const holdings = round.holdings.map((holding, seat) =>
    sideAt(rules, seat) === sideAt(rules, taker)
      ? { ...holding, pile: [...holding.pile, ...round.table] }
      : holding,
  );
  return { ...round, holdings, table: [] };
}
