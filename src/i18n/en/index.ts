import { achievements } from "./achievements.ts";
import { admin } from "./admin.ts";
import { coach } from "./coach.ts";
import { common } from "./common.ts";
import { format } from "./format.ts";
import { help } from "./help.ts";
import { history } from "./history.ts";
import { kasino } from "./kasino.ts";
import { kasinoAchievements } from "./kasino-achievements.ts";
import { kasinoPage } from "./kasino-page.ts";
import { kasinoPuzzles } from "./kasino-puzzles.ts";
import { kasinoReview } from "./kasino-review.ts";
import { leaderboard } from "./leaderboard.ts";
import { league } from "./league.ts";
import { minesweeper } from "./minesweeper.ts";
import { minesweeperAchievements } from "./minesweeper-achievements.ts";
import { minesweeperPage } from "./minesweeper-page.ts";
import { minesweeperPuzzles } from "./minesweeper-puzzles.ts";
import { moderation } from "./moderation.ts";
import { page } from "./page.ts";
import { play } from "./play.ts";
import { post } from "./post.ts";
import { puzzles } from "./puzzles.ts";
import { settings } from "./settings.ts";
import { stats } from "./stats.ts";

export const en = {
  language: "en" as "en" | "fi",
  format,
  common,
  help,
  settings,
  play,
  kasino,
  kasinoReview,
  kasinoPage,
  minesweeper,
  coach,
  history,
  puzzles,
  kasinoPuzzles,
  minesweeperPuzzles,
  page,
  minesweeperPage,
  achievements,
  kasinoAchievements,
  minesweeperAchievements,
  leaderboard,
  league,
  post,
  stats,
  admin,
  moderation,
};

/** English sets the shape, so a sentence missing from another language is a type error. */
export type Sentences = typeof en;
