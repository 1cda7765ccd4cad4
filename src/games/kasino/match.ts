import type { Seat } from "../contract.ts";
import type { Card } from "./cards.ts";
import { type HouseRules, isPlainGame } from "./house-rules.ts";
import { afterPlay, dealAgain, deckSize, isDealOver, type Round, startRound } from "./round.ts";
import { bestSides, runningTotal, scoreRound, stakesAfter, winningTotal } from "./scoring.ts";
import { bySide, type Side, sideAt } from "./sides.ts";
import type { CardPlay, KasinoView, MatchEnding, MatchRecord, RoundRecord, ScoreSheet } from "./types.ts";

export const fewestSeats = 2;
export const mostSeats = 4;

/**
 * The cards and the score. It counts seats round the table, and knows nothing of who sits where, of clocks,
 * or of where shuffles come from.
 */
export interface Match {
  readonly rules: HouseRules;
  readonly firstLeader: Seat;
  readonly earlierRounds: readonly RoundRecord[];
  readonly round: Round;
  readonly sheet: ScoreSheet | null;
  readonly ending: MatchEnding | null;
}

export function startMatch(rules: HouseRules, seats: number, leader: Seat, deck: readonly Card[]): Match {
  const round = startRound(deck, leader, new Array<number>(seats).fill(0));
  return { rules, firstLeader: leader, earlierRounds: [], round, sheet: null, ending: null };
}

export function roundNumber(match: Match): number {
  return match.earlierRounds.length + 1;
}

export function phaseOf(match: Match): KasinoView["phase"] {
  if (match.ending) return "finished";
  return isDealOver(match.round) ? "between-rounds" : "playing";
}

/** The sheet of the current round, once it has been scored. */
export function currentSheet(match: Match): ScoreSheet | null {
  return match.sheet?.round === roundNumber(match) ? match.sheet : null;
}

/** By side. */
export function totalsOf(match: Match): number[] {
  return (
    currentSheet(match)?.columns.map(({ total }) => total) ??
    bySide(match.rules, match.round.holdings).map(runningTotal)
  );
}

export function roundsOf({ earlierRounds, round }: Match): RoundRecord[] {
  const moves = round.history.map(({ play, take }) => ({ play, take }));
  return [...earlierRounds, { deck: round.deck, moves }];
}

/** Makes a legal play, and then deals again, scores the round or ends the match, as is due. */
export function playCard(match: Match, play: CardPlay, timedOut = false): Match {
  const { rules } = match;
  const round = afterPlay(match.round, rules, play, timedOut);
  if (!isDealOver(round)) return { ...match, round };

  const scored = scoreRound(round, roundNumber(match), rules, stakesAfter(match.sheet, rules));
  const totals = scored.sheet.columns.map(({ total }) => total);
  const isRoundOver = deckSize(round) === 0;
  const [winner, ...tied] =
    Math.max(...totals) >= winningTotal(rules, isRoundOver) ? bestSides(totals, rules) : [];
  if (winner !== undefined && tied.length === 0)
    return { ...match, ...scored, ending: { winner, by: "points" } };
  return isRoundOver ? { ...match, ...scored } : { ...match, round: dealAgain(round) };
}

export function startNextRound(match: Match, deck: readonly Card[]): Match {
  const leader = (match.round.leader + 1) % match.round.holdings.length;
  const totals = totalsOf(match);
  const banked = match.round.holdings.map((_, seat) => totals[sideAt(match.rules, seat)] ?? 0);
  return { ...match, earlierRounds: roundsOf(match), round: startRound(deck, leader, banked) };
}

export function forfeitTo(match: Match, winner: Side): Match {
  return { ...match, ending: { winner, by: "forfeit" } };
}

export function recordOf(match: Match): MatchRecord {
  const { rules, firstLeader, ending } = match;
  const seats = match.round.holdings.length;
  return {
    ...(!isPlainGame(rules) && { rules }),
    ...(seats !== fewestSeats && { seats }),
    ...(firstLeader !== 0 && { leader: firstLeader }),
    ...(ending?.by === "forfeit" && { forfeit: { winner: ending.winner } }),
    rounds: roundsOf(match),
  };
}
