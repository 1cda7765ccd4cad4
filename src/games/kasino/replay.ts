import { defaultRules } from "./house-rules.ts";
import {
  fewestSeats,
  forfeitTo,
  type Match,
  phaseOf,
  playCard,
  startMatch,
  startNextRound,
} from "./match.ts";
import { faultIn, type IllegalPlay } from "./round.ts";
import type { CardPlay, MatchEnding, MatchRecord } from "./types.ts";

/** Rounds and moves are counted from 1. */
export type RecordFault =
  | {
      readonly code: "illegal";
      readonly round: number;
      readonly move: number;
      readonly play: CardPlay;
      readonly why: IllegalPlay;
    }
  | { readonly code: "move-after-match" | "move-after-round"; readonly round: number; readonly move: number }
  | { readonly code: "round-after-match" | "round-unfinished" | "match-unfinished"; readonly round: number };

type Replay = { readonly match: Match; readonly ending: MatchEnding } | { readonly fault: RecordFault };

/** Plays a record through by the rules. `watch` sees the match after each shuffle and each play. */
export function replay(record: MatchRecord, watch: (match: Match) => void = () => {}): Replay {
  const { rules, seats = fewestSeats, leader = 0, forfeit, rounds } = record;
  let match: Match | undefined;
  for (const [index, { deck, moves }] of rounds.entries()) {
    const round = index + 1;
    if (match?.ending) return { fault: { code: "round-after-match", round } };
    if (match && phaseOf(match) === "playing") return { fault: { code: "round-unfinished", round: index } };
    match = match
      ? startNextRound(match, deck)
      : startMatch({ ...defaultRules, ...rules }, seats, leader, deck);
    watch(match);
    for (const play of moves) {
      const fault = faultInMove(match, round, play);
      if (fault) return { fault };
      match = playCard(match, play);
      watch(match);
    }
  }
  if (match && !match.ending && forfeit) match = forfeitTo(match, forfeit.winner);
  if (!match?.ending) return { fault: { code: "match-unfinished", round: rounds.length } };
  return { match, ending: match.ending };
}

function faultInMove(match: Match, round: number, play: CardPlay): RecordFault | null {
  const move = match.round.history.length + 1;
  if (match.ending) return { code: "move-after-match", round, move };
  if (phaseOf(match) === "between-rounds") return { code: "move-after-round", round, move };
  const why = faultIn(match.round, match.rules, play);
  return why && { code: "illegal", round, move, play, why };
}
