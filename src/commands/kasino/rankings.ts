import type { AchievementName } from "../../games/kasino/achievements.ts";
import { kasino } from "../../games/kasino/game.ts";
import { type Variant, variants } from "../../games/kasino/house-rules.ts";
import { categoryOf, ratingBoard, streakBoard, winsBoard } from "../../games/kasino/rankings.ts";
import { type Level, levels } from "../../games/kasino/types.ts";
import type { Sentences } from "../../i18n/index.ts";
import { categoriesPlayed, ratedMatchesPerPair } from "../../services/rankings.ts";
import type { AchievementWords } from "../achievements.ts";
import type { Facet, GameRankings, Ranking } from "../leaderboard/contract.ts";
import { puzzleRanking } from "../puzzle/ranking.ts";
import type { CategoryView, GameStatistics } from "../stats/contract.ts";

const level: Facet<Level> = {
  option: (say) => say.kasino.leaderboard.levelOption,
  values: levels,
  label: (say, value) => say.kasino.levels[value],
};

const variant: Facet<Variant> = {
  option: (say) => say.kasino.leaderboard.variantOption,
  values: variants,
  label: (say, value) => say.kasino.variants[value],
};

function againstComputer(
  name: "wins" | "streak",
  boardOf: (level: Level, variant: Variant) => string,
): Ranking {
  return {
    name,
    title: (say) => say.leaderboard.rankings[name],
    facets: [level, variant],
    periodic: name === "wins",
    board: ({ say }, picked) => ({
      name: boardOf(picked(level), picked(variant)),
      rule: say.kasino.leaderboard.rules[name],
      invitation: say.kasino.leaderboard.invitations[picked(variant)],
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
  const words = say.kasino.categories;
  const solo = variants.flatMap((played) =>
    levels.map((against) => ({
      name: categoryOf(against, played),
      label: played === "laisto" ? words.laisto(say.kasino.levels[against]) : words[against],
      timed: false,
      streaks: [{ name: streakBoard(against, played) }],
    })),
  );
  const friends = { name: "friends", label: words.friends, timed: false, streaks: [] };
  return [...solo, { ...friends, ladder: ratingBoard, headToHead: true }];
}

export const kasinoRankings: GameRankings & GameStatistics = {
  word: "casino",
  name: kasino.name,
  emoji: "🃏",
  title: (say) => say.kasino.title,
  rankings: [
    againstComputer("wins", winsBoard),
    againstComputer("streak", streakBoard),
    rating,
    puzzleRanking(kasino.name),
  ],
  // It opens on the level that the caller last played, in either variant.
  preferred: async (context) =>
    (await categoriesPlayed(context, kasino.name)).map((category) => category.replace("laisto-", "")),
  categories,
  achievements: (say): AchievementWords<AchievementName> => say.kasinoAchievements,
};
