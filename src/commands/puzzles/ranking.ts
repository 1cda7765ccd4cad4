import { puzzleLadder } from "../../games/puzzles.ts";
import type { Ranking } from "../../presenters/leaderboards/contract.ts";

/** `game` is its stored name. */
export function puzzleRanking(game: string): Ranking {
  return {
    name: "puzzles",
    title: (say) => say.puzzles.ranking.title,
    facets: [],
    periodic: false,
    hasNoGames: true,
    board: ({ say }) => ({
      name: puzzleLadder(game),
      rule: say.puzzles.ranking.rule,
      invitation: say.puzzles.ranking.invitation,
      format: say.format.number,
    }),
  };
}
