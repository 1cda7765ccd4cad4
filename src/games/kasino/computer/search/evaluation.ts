import { winningTotal } from "../../scoring.ts";
import { majorityEdge, mostCards, mostSpades, squash } from "../majorities.ts";
import type { Counts, SearchNode } from "./node.ts";
import { fittedWeights } from "./weights.ts";

const pointCardsWorth = 7;
const cardsInDeal = 8;
/** Among sure wins or sure losses, the better score is still preferred. */
const marginWorth = 1e-4;

/** How a match stands between deals. Each of the first five is positive when it favours this player. */
export interface LeaderboardClaim {
  readonly lead: number;
  /** The points expected from each majority, less the opponent's. */
  readonly spades: number;
  readonly cards: number;
  /** What the first to play can expect from the table, and all that lies on it. */
  readonly threat: number;
  readonly table: number;
  /** 1 if this player plays first in the next deal, else -1. */
  readonly first: number;
  /** How many points the one ahead still needs. */
  readonly toGo: number;
  /** Roughly the chance that the round is played out, so that its majorities count. */
  readonly playedOut: number;
  readonly dealsLeft: number;
}

/** The chance of winning the match from the end of a deal. */
export function evaluate(position: SearchNode): number {
  const standing = standingOf(position);
  if (typeof standing !== "number") return winChance(featuresOf(standing), fittedWeights);
  return (standing > 0 ? 1 : 0) + marginWorth * standing;
}

export function winChance(features: readonly number[], weights: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < features.length; index++) sum += (features[index] ?? 0) * (weights[index] ?? 0);
  return 1 / (1 + Math.exp(-sum));
}

/** An edge counts for more the nearer the end is, so each one comes at two rates of growth. */
export function featuresOf(standing: LeaderboardClaim): number[] {
  const { lead, spades, cards, threat, table, first, toGo, playedOut, dealsLeft } = standing;
  const near = 1 / (toGo + 3);
  const far = Math.sqrt(near);
  return [
    lead * far,
    lead * near,
    (lead * near) / (dealsLeft || 6),
    spades * far,
    spades * far * playedOut,
    spades * near * playedOut,
    cards * far,
    cards * far * playedOut,
    cards * near * playedOut,
    threat * far,
    threat * near,
    table * far,
    dealsLeft === 0 ? first * far : 0,
    dealsLeft === 1 ? first * far : 0,
    dealsLeft > 1 ? first * far : 0,
  ];
}

/** Once the match is decided, the final margin instead. */
export function standingOf(position: SearchNode): LeaderboardClaim | number {
  return position.terms.deckSize === 0 ? afterRound(position) : inRound(position);
}

function inRound({ terms, layout, me, opponent }: SearchNode): LeaderboardClaim | number {
  const { rules, stakes, deckSize } = terms;
  const lead = totalOf(me) - totalOf(opponent);
  const highest = Math.max(totalOf(me), totalOf(opponent));
  const needed = winningTotal(rules, false) - highest;
  if (needed <= 0 && lead !== 0) return lead;

  const dealsLeft = Math.ceil(deckSize / cardsInDeal);
  const pointsLeft = pointCardsWorth - (me.points + opponent.points - terms.banked);
  const beforeLastDeal = (pointsLeft * (dealsLeft - 1)) / dealsLeft;
  const first = terms.iLead ? 1 : -1;
  const toTarget = Math.max(0, winningTotal(rules, true) - highest);
  return {
    lead,
    spades: stakes.spades * majorityEdge(mostSpades, me.spades, opponent.spades),
    cards: stakes.cards * majorityEdge(mostCards, me.cards, opponent.cards),
    threat: (first * layout.threat) / 10,
    table: (first * layout.weight) / 10,
    first,
    toGo: needed === Infinity ? Math.max(toTarget, pointsLeft / 2) : toTarget,
    playedOut: (1 + squash((needed - 0.5 - beforeLastDeal / 2) / Math.sqrt(0.01 + beforeLastDeal / 3))) / 2,
    dealsLeft,
  };
}

function afterRound({ terms, layout, me, opponent, lastCapturer }: SearchNode): LeaderboardClaim | number {
  const mine = lastCapturer === "me" ? withLeftovers(me, layout) : me;
  const theirs = lastCapturer === "opponent" ? withLeftovers(opponent, layout) : opponent;
  const scoreOf = (own: Counts, other: Counts): number =>
    totalOf(own) +
    (own.cards > other.cards ? terms.stakes.cards : 0) +
    (own.spades > other.spades ? terms.stakes.spades : 0);
  const lead = scoreOf(mine, theirs) - scoreOf(theirs, mine);
  const toGo = winningTotal(terms.rules, true) - Math.max(scoreOf(mine, theirs), scoreOf(theirs, mine));
  if (toGo <= 0 && lead !== 0) return lead;
  return beforeRound(lead, terms.iLead ? -1 : 1, Math.max(0, toGo));
}

export function beforeRound(lead: number, first: number, toGo: number): LeaderboardClaim {
  return { lead, spades: 0, cards: 0, threat: 0, table: 0, first, toGo, playedOut: 0, dealsLeft: 0 };
}

function totalOf({ points, sweeps }: Counts): number {
  return points + sweeps;
}

function withLeftovers(counts: Counts, { kinds }: SearchNode["layout"]): Counts {
  let { points, spades } = counts;
  for (const kind of kinds) {
    points += kind.points;
    spades += kind.spades;
  }
  return { points, sweeps: counts.sweeps, cards: counts.cards + kinds.length, spades };
}
