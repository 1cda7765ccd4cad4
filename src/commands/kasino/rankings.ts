import { kasino } from "../../games/kasino/game.ts";
import { ratingBoard, streakBoard, winsBoard } from "../../games/kasino/rankings.ts";
import { type Level, levels } from "../../games/kasino/types.ts";
import type { Sentences } from "../../i18n/index.ts";
import { categoriesPlayed, ratedMatchesPerPair } from "../../services/rankings.ts";
import type { Facet, GameRankings, Ranking } from "../leaderboard/contract.ts";
import type { CategoryView, GameStatistics } from "../stats/contract.ts";

const level: Facet<Level> = {
  option: (say) => say.kasino.leaderboard.levelOption,
  values: levels,
  label: (say, value) => say.kasino.levels[value],
};

function againstComputer(name: "wins" | "streak", boardOf: (level: Level) => string): Ranking {
  return {
    name,
    title: (say) => say.leaderboard.rankings[name],
    facets: [level],
    periodic: name === "wins",
    board: ({ say }, picked) => ({
      name: boardOf(picked(level)),
      rule: say.kasino.leaderboard.rules[name],
      invitation: say.kasino.leaderboard.invitations.computer,
      format: say.leaderboard.values.wins,
    }),
  };
}

const rating: Ranking = {
  name: "rating",
  title: (say) => say.leaderboard.rankings.rating,
  facets: [],
  periodic: false,
  board: ({ say }) => ({
    name: ratingBoard,
    rule: say.kasino.leaderboard.rules.rating(ratedMatchesPerPair),
    invitation: say.kasino.leaderboard.invitations.friend,
    format: say.format.number,
  }),
};

function categories(say: Sentences): CategoryView[] {
  const view = (name: Level | "friends"): CategoryView => ({
    name,
    label: say.kasino.categories[name],
    timed: false,
    ...(name === "friends"
      ? { streaks: [], ladder: ratingBoard }
      : { streaks: [{ name: streakBoard(name) }] }),
  });
  return [...levels.map(view), view("friends")];
}

export const kasinoRankings: GameRankings & GameStatistics = {
  word: "casino",
  name: kasino.name,
  emoji: "🃏",
  title: (say) => say.kasino.title,
  rankings: [againstComputer("wins", winsBoard), againstComputer("streak", streakBoard), rating],
  // It opens on the level that the caller last played.
  preferred: (context) => categoriesPlayed(context, kasino.name),
  categories,
};
