import type { Seat } from "../contract.ts";
import { isSpade, pointsOf } from "./cards.ts";
import type { HouseRules } from "./house-rules.ts";
import { deckSize, firmPoints, type Holding, lastCapturer, type Round } from "./round.ts";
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

/** The seat that is alone in having the most. */
export function soleLeader(amounts: readonly number[]): Seat | null {
  const most = Math.max(...amounts);
  return amounts.indexOf(most) === amounts.lastIndexOf(most) ? amounts.indexOf(most) : null;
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
  const round = taker === null ? played : afterClearing(played, taker);
  const mostCards = complete ? soleLeader(round.holdings.map(({ pile }) => pile.length)) : null;
  const mostSpades = complete ? soleLeader(round.holdings.map(spadesIn)) : null;
  const columns = round.holdings.map((holding, seat) => {
    const cardsPoints = seat === mostCards ? stakes.cards : 0;
    const spadesPoints = seat === mostSpades ? stakes.spades : 0;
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
    cards: mostCards === null ? stakes.cards : 0,
    spades: mostSpades === null ? stakes.spades : 0,
  };
  const carried = complete && rules.tiedMajority === "carries-over" ? tied : noStakes;
  const leftovers = taker === null ? null : { seat: taker, cards: played.table };
  return { round, sheet: { round: number, complete, columns, leftovers, carried } };
}

function spadesIn({ pile }: Holding): number {
  return pile.filter(isSpade).length;
}

function afterClearing(round: Round, taker: Seat): Round {
  const holdings = round.holdings.map((holding, seat) =>
    seat === taker ? { ...holding, pile: [...holding.pile, ...round.table] } : holding,
  );
  return { ...round, holdings, table: [] };
}
