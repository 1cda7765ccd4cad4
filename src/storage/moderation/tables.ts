import type { Bit } from "../engine/bit.ts";

export type ModerationAction =
  | "hide"
  | "unhide"
  | "strike"
  | "restore"
  | "nickname-off"
  | "nickname-on"
  | "nicknames-off"
  | "nicknames-on"
  | "reset";

export interface ModerationTables {
  /** A server's word on a result: struck (0), or restored though it is held (1). */
  rulings: { user_id: string; guild_id: string; game_id: string; counts: Bit };
  nicknames_off: { user_id: string; scope: string };
  moderation_log: {
    guild_id: string;
    sequence: number;
    at: number;
    action: ModerationAction;
    /** Either is null once that person has deleted their data. */
    moderator_id: string | null;
    user_id: string | null;
    game_id: string | null;
  };
  /** Dailies that were played by people who have since deleted their data. */
  spent_tries: { hash: string; day: number };
}
