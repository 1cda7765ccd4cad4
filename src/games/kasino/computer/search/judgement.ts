/**
 * What makes a side likely to win from between two deals. An edge counts for more the nearer the end is, so
 * some come at several rates of growth: plain, `Near` and `Last`.
 */
export const zeroWeights = {
  points: 0,
  pointsNear: 0,
  pointsLast: 0,
  pointsLateInRound: 0,
  pointsWithFewLeft: 0,
  sweeps: 0,
  // The points expected from the majorities, and the same if the round is played out.
  spades: 0,
  spadesScored: 0,
  spadesScoredNear: 0,
  cards: 0,
  cardsScored: 0,
  cardsScoredNear: 0,
  // Playing first and last in a new round.
  leadsRound: 0,
  dealsRound: 0,
  // Playing last in this one, which helps to win the races that are still open and the leftovers.
  deals: 0,
  dealsPointsLeft: 0,
  dealsOpenSpades: 0,
  dealsOpenCards: 0,
  dealsLastDeal: 0,
  dealsLastTable: 0,
  dealsLastTablePoints: 0,
  // Playing first in the next deal: the chances of each kind of capture, and what lies on the table.
  leads: 0,
  leadsNear: 0,
  capture: 0,
  captureCards: 0,
  pointCapture: 0,
  pointCaptureNear: 0,
  spadeCapture: 0,
  scorerCapture: 0,
  scorerCaptureNear: 0,
  sweep: 0,
  emptyTable: 0,
  tableCards: 0,
  tablePoints: 0,
};

export type EvaluationWeights = Readonly<typeof zeroWeights>;
