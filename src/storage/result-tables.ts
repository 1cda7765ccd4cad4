import type { Generated } from "kysely";
import type { Bit } from "./bit.ts";

/** One ranked list of players. */
export interface List {
  /** A server's id, or `global`. */
  scope: string;
  board: string;
  /** `all`, `month/2026-03`, or a week by its Monday: `week/2026-03-30`. */
  period: string;
}

/** Orders a list: the lower key leads, and of equal keys the earlier result. */
export interface SortKey {
  sort_key: number;
  sequence: number;
}

export interface StandingRow extends List, SortKey {
  user_id: string;
  value: number;
  /** Whether it counts on every server that the player has played on, as streaks and ratings do. */
  roams: Bit;
  hidden: Bit;
}

/** A stretch of a list, from this position up to the next segment's. */
export interface SegmentRow extends List, SortKey {
  size: number;
}

/** A standing that has come (1) or gone (-1), and is not yet in its segment's size. */
export interface UncountedRow extends List, SortKey {
  change: number;
}

export interface ResultRow {
  game_id: string;
  user_id: string;
  /** The order in which results were recorded. */
  sequence: number;
  game: string;
  category: string;
  guild_id: string | null;
  finished_at: number;
  won: Bit;
  assisted: Bit;
  /** Its moves showed knowledge of what was hidden. It is then `assisted` too. */
  held: Bit;
  /** What it does to each board: see `leaderboards/claims.ts`. Null in a result from before they were stored. */
  claims: string | null;
  duration_ms: number | null;
  score: number | null;
  // From here on: what the result meant when it was recorded, so that its screen never changes.
  streak: number | null;
  best_streak: number | null;
  time_record: Bit;
  score_record: Bit;
  streak_record: Bit;
  server_record: Bit;
  rating_before: number | null;
  rating_after: number | null;
  pair_limited: Bit;
}

export interface StreakRow {
  user_id: string;
  name: string;
  current: number;
  best: number;
  /** Null unless it is a streak of days. */
  last_day: number | null;
}

export interface ResultTables {
  results: Omit<ResultRow, "held"> & { held: Generated<Bit> };
  counters: { name: string; value: number };
  streaks: StreakRow;
  ratings: { user_id: string; ladder: string; mu: number; sigma: number };
  standings: StandingRow;
  segments: SegmentRow;
  uncounted: UncountedRow;
  hidden_players: { user_id: string; scope: string };
  members: { user_id: string; guild_id: string; name: string; name_key: string | null };
  /** `reset_after` is the `sequence` that results had reached when its boards were last reset. */
  servers: { guild_id: string; private_by_default: Bit; reset_after: number | null };
}
