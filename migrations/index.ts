import type { Migration } from "kysely";
import * as games from "./0001-games.ts";
import * as results from "./0002-results.ts";
import * as uncounted from "./0003-uncounted.ts";
import * as upkeep from "./0004-upkeep.ts";
import * as signIns from "./0005-sign-ins.ts";
import * as history from "./0006-history.ts";
import * as puzzles from "./0007-puzzles.ts";
import * as dailyPosts from "./0008-daily-posts.ts";
import * as moderation from "./0009-moderation.ts";
import * as achievements from "./0010-achievements.ts";

/** Run in the order of their names. A released migration never changes: add another. */
export const migrations: Readonly<Record<string, Migration>> = {
  "0001-games": games,
  "0002-results": results,
  "0003-uncounted": uncounted,
  "0004-upkeep": upkeep,
  "0005-sign-ins": signIns,
  "0006-history": history,
  "0007-puzzles": puzzles,
  "0008-daily-posts": dailyPosts,
  "0009-moderation": moderation,
  "0010-achievements": achievements,
};
