import type { Generated } from "kysely";
import type { Bit } from "../engine/bit.ts";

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
  /** The claim's `countsOnAllServers`: 1 for streaks and ratings. */
  roams: Bit;
  hidden: Bit;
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
  /** What it does to each board: see `claims.ts`. */
  claims: string | null;
  duration_ms: number | null;
  score: number | null;
  /** The streak that it adds to or ends, and for a streak of days, the day that it counts for. */
  streak_name: string | null;
  streak_day: number | null;
  /** In a game of sides, the player's. Partners have the same. */
  side: number | null;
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

/** A player's streak as one server counts it. */
export interface ServerStreakRow {
  user_id: string;
  guild_id: string;
  name: string;
  /** JSON: the runs, as `streaks` would hold them. */
  runs: string;
  best: number;
  /** Of the result that reached `best`. */
  sequence: number;
}

interface MemberRow {
  user_id: string;
  guild_id: string;
  name: string;
  name_key: string | null;
  /** The server's `reset_after` when they joined, or 0. A later reset removes them. */
  joined_after: Generated<number>;
}

interface ServerRow {
  guild_id: string;
  private_by_default: Bit;
  events_by_moderators: Generated<Bit>;
  guests_off: Generated<Bit>;
  /** The `sequence` that results had reached when its boards were last reset. */
  reset_after: number | null;
  /** That reset has yet to remove all the members from before it. */
  is_resetting: Generated<Bit>;
}

export interface ResultTables {
  results: Omit<ResultRow, "held"> & { held: Generated<Bit> };
  counters: { name: string; value: number };
  streaks: StreakRow;
  server_streaks: ServerStreakRow;
  ratings: { user_id: string; ladder: string; mu: number; sigma: number };
  standings: StandingRow;
  hidden_players: { user_id: string; scope: string };
  members: MemberRow;
  servers: ServerRow;
}
