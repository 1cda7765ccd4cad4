import type { KasinoAchievement } from "../../games/kasino/achievements.ts";
import { kasino } from "../../games/kasino/game.ts";
import { type Variant, variants } from "../../games/kasino/house-rules.ts";
import { categoryOf, ratingBoard, streakBoard, winsBoard } from "../../games/kasino/rankings.ts";
import { type Level, levels } from "../../games/kasino/types.ts";
import type { AchievementWords } from "../../i18n/wording/achievements.ts";
import { categories } from "../../i18n/wording/kasino/categories.ts";
import type { Facet, Ranking } from "../../presenters/leaderboards/contract.ts";
import { categoriesPlayed, ratedMatchesPerPair } from "../../services/leaderboards/index.ts";
import type { GameRankings } from "../leaderboards/contract.ts";
import { puzzleRanking } from "../puzzles/ranking.ts";
import type { GameStatistics } from "../stats/contract.ts";
import { rowReplay } from "./watching.ts";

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

const wins = againstComputer("wins", winsBoard);
const streak = againstComputer("streak", streakBoard);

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

export const kasinoRankings: GameRankings & GameStatistics = {
  word: "casino",
  name: kasino.name,
  emoji: "🃏",
  title: (say) => say.kasino.title,
  rankings: [wins, streak, rating, puzzleRanking(kasino.name)],
  overview: [{ ranking: wins, lineFor: level }, { ranking: rating }],
  // It opens on the level and variant that the caller last played.
  async preferred(reader) {
    const kinds = variants.flatMap((played) => levels.map((against) => [against, played] as const));
    return (await categoriesPlayed(reader, kasino.name)).flatMap(
      (category) => kinds.find((kind) => categoryOf(...kind) === category) ?? [],
    );
  },
  replay: rowReplay,
  categories,
  achievements: (say): AchievementWords<KasinoAchievement> => say.kasinoAchievements,
};
