import type { Migration } from "kysely";
import * as games from "./0001-games.ts";
import * as results from "./0002-results.ts";
import * as uncounted from "./0003-uncounted.ts";
import * as upkeep from "./0004-upkeep.ts";
import * as signIns from "./0006-sign-ins.ts";
import * as history from "./0007-history.ts";
import * as puzzles from "./0008-puzzles.ts";
import * as dailyPosts from "./0009-daily-posts.ts";
import * as moderation from "./0010-moderation.ts";
import * as achievements from "./0011-achievements.ts";

/** Run in the order of their names. A released migration never changes: add another. */
export const migrations: Readonly<Record<string, Migration>> = {
  "0001-games": games,
  "0002-results": results,
  "0003-uncounted": uncounted,
  "0004-upkeep": upkeep,
  "0006-sign-ins": signIns,
  "0007-history": history,
  "0008-puzzles": puzzles,
  "0009-daily-posts": dailyPosts,
  "0010-moderation": moderation,
  "0011-achievements": achievements,
};
