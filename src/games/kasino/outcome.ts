import type { SeatResult } from "../contract.ts";
import { areDefaultRules } from "./house-rules.ts";
import { totalsOf } from "./match.ts";
import { categoryOf, isRated, ratingBoard, streakBoard, winsBoard } from "./rankings.ts";
import { type KasinoState, sideOf } from "./state.ts";
import type { Level } from "./types.ts";

type Ranking = Pick<SeatResult, "category" | "streak" | "standings" | "ladder">;

const unranked = { streak: null, standings: [], ladder: null } as const;

export function outcomeOf(state: KasinoState): SeatResult[] | null {
  const { match, players } = state;
  const { ending } = match;
  if (!ending) return null;
  const level = players.length === 2 ? players.find(({ computer }) => computer !== null)?.computer : null;
  return players.flatMap(({ computer, hasLeft, assisted }, seat) => {
    if (computer !== null && !hasLeft) return [];
    const side = sideOf(state, seat);
    const won = side === ending.winner && !hasLeft;
    return {
      seat,
      won,
      ...(match.rules.teams === "pairs" && { side }),
      assisted,
      durationMs:
        state.timeInDoubt || state.movedAt < state.startedAt ? null : state.movedAt - state.startedAt,
      score: totalsOf(match)[side] ?? 0,
      ...(level ? againstComputer(state, level, won && !assisted) : amongFriends(state)),
    };
  });
}

function againstComputer({ match }: KasinoState, level: Level, wonUnaided: boolean): Ranking {
  const { variant } = match.rules;
  const category = categoryOf(level, variant);
  if (!areDefaultRules(match.rules)) return { ...unranked, category };
  return {
    category,
    streak: { name: streakBoard(level, variant), grows: wonUnaided, ranked: true, day: null },
    standings: wonUnaided
      ? [{ board: winsBoard(level, variant), keep: "sum", value: 1, periodic: true }]
      : [],
    ladder: null,
  };
}

function amongFriends({ match, players, turnSeconds }: KasinoState): Ranking {
  const setup = { rules: match.rules, players: players.map(({ computer }) => computer), turnSeconds };
  return { ...unranked, category: "friends", ladder: isRated(setup) ? ratingBoard : null };
}
