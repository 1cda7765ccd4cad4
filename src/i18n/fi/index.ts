import type { Sentences } from "../en/index.ts";
import { admin } from "./admin.ts";
import { common } from "./common.ts";
import { format } from "./format.ts";
import { leaderboard } from "./leaderboard.ts";
import { stats } from "./stats.ts";

export const fi: Sentences = {
  format,
  common,
  leaderboard,
  stats,
  admin,
};
