import { kasino } from "../../games/kasino/game.ts";
import { type Category, ratingBoard, streakBoard, winsBoard } from "../../games/kasino/rankings.ts";
import { type Level, levels } from "../../games/kasino/types.ts";
import type { Sentences } from "../../i18n/index.ts";
import { ratedMatchesPerPair } from "../../storage/ratings.ts";
import { readTallies } from "../../storage/statistics.ts";
import type { Context } from "../contract.ts";
import type { Facet, GameRankings, Ranking } from "../leaderboard/contract.ts";
import type { CategoryView, GameStatistics } from "../stats/contract.ts";

const level: Facet<Level> = {
  option: (say) => say.leaderboard.casino.levelOption,
  values: levels,
  label: (say, value) => say.kasino.levels[value],
};

function againstComputer(name: "wins" | "streak", boardOf: (level: Level) => string): Ranking {
  return {
    name,
    facets: [level],
    periodic: name === "wins",
    board: ({ say }, picked) => ({
      name: boardOf(picked(level)),
      rule: say.leaderboard.casino.rules[name],
      invitation: say.leaderboard.casino.invitations.computer,
      format: say.leaderboard.values.wins,
    }),
  };
}

const rating: Ranking = {
  name: "rating",
  facets: [],
  periodic: false,
  board: ({ say }) => ({
    name: ratingBoard,
    rule: say.leaderboard.casino.rules.rating(ratedMatchesPerPair),
    invitation: say.leaderboard.casino.invitations.friend,
    format: say.format.number,
  }),
};

/** The leaderboard opens on the level that the caller last played. */
async function latestLevels({ db, caller }: Context): Promise<string[]> {
  const tallies = await readTallies(db, { userId: caller.userId, guildId: null });
  return tallies.filter((tally) => tally.game === kasino.name).map((tally) => tally.category);
}

function categories(say: Sentences): CategoryView[] {
  const view = (name: Category): CategoryView => ({
    name,
    label: say.stats.casino.categories[name],
    timed: false,
    ...(name === "friends"
      ? { streaks: [], ladder: ratingBoard }
      : { streaks: [{ name: streakBoard(name) }] }),
  });
  return [...levels.map(view), view("friends")];
}

export const casinoRankings: GameRankings & GameStatistics = {
  word: "casino",
  name: kasino.name,
  emoji: "🃏",
  title: (say) => say.kasino.title,
  rankings: [againstComputer("wins", winsBoard), againstComputer("streak", streakBoard), rating],
  preferred: latestLevels,
  categories,
};
