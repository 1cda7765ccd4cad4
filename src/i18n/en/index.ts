import { achievements } from "./achievements.ts";
import { admin } from "./admin.ts";
import { common } from "./common.ts";
import { events } from "./events.ts";
import { format } from "./format.ts";
import { guests } from "./guests.ts";
import { help } from "./help.ts";
import { history } from "./history.ts";
import { invitations } from "./invitations.ts";
import { kasinoAchievements } from "./kasino/achievements.ts";
import { kasino } from "./kasino/index.ts";
import { kasinoPage } from "./kasino/page.ts";
import { kasinoPuzzles } from "./kasino/puzzles.ts";
import { kasinoReview } from "./kasino/review.ts";
import { leaderboard } from "./leaderboards.ts";
import { league } from "./league.ts";
import { minesweeperAchievements } from "./minesweeper/achievements.ts";
import { minesweeper } from "./minesweeper/index.ts";
import { minesweeperPage } from "./minesweeper/page.ts";
import { minesweeperPuzzles } from "./minesweeper/puzzles.ts";
import { coach } from "./minesweeper/review.ts";
import { moderation } from "./moderation.ts";
import { notices } from "./notices.ts";
import { page } from "./page.ts";
import { post } from "./posts.ts";
import { settings } from "./preferences.ts";
import { puzzles } from "./puzzles.ts";
import { play } from "./sign-in.ts";
import { stats } from "./stats.ts";
import { watching } from "./watching.ts";

export const en = {
  language: "en" as "en" | "fi",
  format,
  common,
  guests,
  help,
  settings,
  play,
  kasino,
  kasinoReview,
  kasinoPage,
  minesweeper,
  coach,
  history,
  notices,
  invitations,
  watching,
  puzzles,
  kasinoPuzzles,
  minesweeperPuzzles,
  page,
  minesweeperPage,
  achievements,
  kasinoAchievements,
  minesweeperAchievements,
  events,
  leaderboard,
  league,
  post,
  stats,
  admin,
  moderation,
};

/** English sets the shape, so a sentence missing from another language is a type error. */
export type Sentences = typeof en;
