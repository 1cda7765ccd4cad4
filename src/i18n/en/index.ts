import { admin } from "./admin.ts";
import { common } from "./common.ts";
import { format } from "./format.ts";
import { leaderboard } from "./leaderboard.ts";
import { stats } from "./stats.ts";

export const en = {
  format,
  common,
  leaderboard,
  stats,
  admin,
};

/** English sets the shape, so a sentence missing from another language is a type error. */
export type Sentences = typeof en;
