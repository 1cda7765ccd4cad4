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
import * as signInChecks from "./0011-sign-in-checks.ts";
import * as whatCounts from "./0012-what-counts.ts";
import * as fingerprints from "./0013-fingerprints.ts";
import * as dropSegments from "./0014-drop-segments.ts";
import * as oldClaims from "./0015-old-claims.ts";
import * as emptiedSeats from "./0016-emptied-seats.ts";
import * as guests from "./0017-guests.ts";
import * as events from "./0018-events.ts";
import * as notices from "./0019-notices.ts";
import * as onlookers from "./0020-onlookers.ts";
import * as activity from "./0021-activity.ts";
import * as recordLines from "./0022-record-lines.ts";
import * as tallies from "./0023-tallies.ts";
import * as visibleStandings from "./0024-visible-standings.ts";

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
  "0011-sign-in-checks": signInChecks,
  "0012-what-counts": whatCounts,
  "0013-fingerprints": fingerprints,
  "0014-drop-segments": dropSegments,
  "0015-old-claims": oldClaims,
  "0016-emptied-seats": emptiedSeats,
  "0017-guests": guests,
  "0018-events": events,
  "0019-notices": notices,
  "0020-onlookers": onlookers,
  "0021-activity": activity,
  "0022-record-lines": recordLines,
  "0023-tallies": tallies,
  "0024-visible-standings": visibleStandings,
};
