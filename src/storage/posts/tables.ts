import type { Bit } from "../engine/bit.ts";

/** Why the daily post waits for an admin. */
export type Pause = "channel-gone" | "no-access" | "no-permission" | "refused";

/** Why the champion's role could not be given or taken. */
export type RoleProblem = "role-gone" | "role-forbidden" | "role-powerful" | "role-two-factor";

/** A post goes by the day on which it is due, and tells of the day before. */
export interface DailyPostRow {
  guild_id: string;
  /** Null while it is turned off. */
  channel_id: string | null;
  language: string;
  hour: number;
  ping_role_id: string | null;
  champion_role_id: string | null;
  pause: Pause | null;
  role_problem: RoleProblem | null;
  /** The latest day whose post has been made, or had nothing to tell. */
  done_day: number;
  /** The latest day whose post has been made. */
  posted_day: number;
  /** Until then a process is sending it, or a failure is being waited out. */
  retry_at: number;
  /** The day told of by a post that may have reached Discord, and when that was first sent. */
  sent_day: number | null;
  sent_at: number | null;
  /** A request for it got no answer at all, so it probably arrived. */
  unanswered: Bit;
  /** When to see that the champion, and nobody else, has the role. */
  roles_due_at: number | null;
  records_off: Bit;
  /** The latest day on which a server record was announced, and how many were then. */
  records_day: number;
  records_told: number;
}

/** Written before the role is given, and deleted after it is taken, so that a crash cannot leave the role unrecorded. */
export interface RoleHolderRow {
  user_id: string;
  guild_id: string;
  role_id: string;
  is_given: Bit;
}

/** A daily that was solved by someone who has since deleted their data. */
interface VacatedPlaceRow {
  guild_id: string;
  board: string;
  sequence: number;
  /** Null unless it took a place in a league week that had closed by then. */
  duration_ms: number | null;
}

export interface PostTables {
  vacated_places: VacatedPlaceRow;
  daily_posts: DailyPostRow;
  role_holders: RoleHolderRow;
}
