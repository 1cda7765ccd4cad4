import { type Situation, situationOf } from "../../src/games/kasino/computer/situation.ts";
import { defaultRules } from "../../src/games/kasino/house-rules.ts";
import {
  type Match,
  phaseOf,
  playCard,
  roundNumber,
  startMatch,
  startNextRound,
} from "../../src/games/kasino/match.ts";
import { shuffleFor } from "../../src/games/kasino/moves.ts";
import { faultIn, seatToPlay } from "../../src/games/kasino/round.ts";
import type { CardPlay } from "../../src/games/kasino/types.ts";
import { viewOf } from "../../src/games/kasino/view.ts";

export type Contestant = (situation: Situation, seed: string) => CardPlay;

const player = { computer: null, hasLeft: false, assisted: false, missedTurns: 0 };

export function situationIn(match: Match, seat: number): Situation {
  const state = { seed: "", players: [player, player], match, turnSeconds: null, startedAt: 0, movedAt: 0 };
  return situationOf(viewOf(state, seat));
}

/** Plays a match under the default rules, with `first` in the leading seat. */
export function playMatch(first: Contestant, second: Contestant, seed: string): Match {
  let match = startMatch(defaultRules, 2, 0, shuffleFor(seed, 1));
  for (let turn = 0; !match.ending; turn++) {
    if (phaseOf(match) === "between-rounds")
      match = startNextRound(match, shuffleFor(seed, roundNumber(match) + 1));
    const seat = seatToPlay(match.round);
    const play = (seat === 0 ? first : second)(situationIn(match, seat), `${seed}/turn/${turn}`);
    const fault = faultIn(match.round, match.rules, play);
    if (fault)
      throw new Error(`Seat ${seat} made an illegal play in match ${seed}: ${JSON.stringify(fault)}`);
    match = playCard(match, play);
  }
  return match;
}
