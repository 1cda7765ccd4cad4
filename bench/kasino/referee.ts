import { choosePlay } from "../../src/games/kasino/computer/levels.ts";
import { type Situation, situationOf } from "../../src/games/kasino/computer/situation.ts";
import { defaultRules, type HouseRules } from "../../src/games/kasino/house-rules.ts";
import {
  type Match,
  phaseOf,
  playCard,
  roundNumber,
  startMatch,
  startNextRound,
} from "../../src/games/kasino/match.ts";
import { shuffleFor } from "../../src/games/kasino/moves.ts";
import { viewToPlay } from "../../src/games/kasino/review/turns.ts";
import { faultIn, seatToPlay } from "../../src/games/kasino/round.ts";
import { sideAt } from "../../src/games/kasino/sides.ts";
import type { CardPlay, KasinoView, Level } from "../../src/games/kasino/types.ts";

export type Contestant = (situation: Situation, seed: string, view: KasinoView) => CardPlay;

export interface Table {
  readonly rules: HouseRules;
  readonly seats: number;
}

export function tableOf(seats: number, rules: Partial<HouseRules> = {}): Table {
  return { seats, rules: { ...defaultRules, ...rules } };
}

export function playerAt(level: Level): Contestant {
  return (situation, seed) => choosePlay(level, situation, seed, () => false);
}

/** Plays a match, which side 0 leads, to its end. */
export function playMatch(
  { rules, seats }: Table,
  contestantFor: (side: number) => Contestant,
  seed: string,
): Match {
  let match = startMatch(rules, seats, 0, shuffleFor(seed, 1));
  for (let turn = 0; !match.ending; turn++) {
    if (phaseOf(match) === "between-rounds")
      match = startNextRound(match, shuffleFor(seed, roundNumber(match) + 1));
    const [seat, view] = [seatToPlay(match.round), viewToPlay(match)];
    const play = contestantFor(sideAt(rules, seat))(situationOf(view), `${seed}/turn/${turn}`, view);
    const fault = faultIn(match.round, rules, play);
    if (fault)
      throw new Error(`Seat ${seat} made an illegal play in match ${seed}: ${JSON.stringify(fault)}`);
    match = playCard(match, play);
  }
  return match;
}
