import type { Pause, RoleProblem } from "../../storage/posts/tables.ts";
import type { DayReport } from "./report.ts";

export type { Pause, RoleProblem };

export interface DailyPost {
  readonly guildId: string;
  readonly channelId: string;
  readonly language: string;
  readonly pingRoleId: string | null;
  readonly report: DayReport;
}

/** After `failed` a request probably had no effect, and after `unanswered` it probably had. */
export type Sent = "posted" | "failed" | "unanswered" | Pause;

export type RoleChange = "done" | "failed" | "member-gone" | "server-gone" | RoleProblem;

/** Resolves when another request may be made. */
export type NextTurn = () => Promise<void>;

/** The front end's unprompted requests to a server. A call makes one, and awaits `nextTurn` before each further one. */
export interface Messenger {
  /** For so long after a post was first sent, sending it again cannot double it. */
  readonly safeToRepeatMs: number;
  /** Draws the post, and gives what sends it. Null if it cannot be drawn just now. */
  prepare(post: DailyPost, nextTurn: NextTurn): Promise<(() => Promise<Sent>) | null>;
  /** Looks in the channel for a post that was sent at about that time. */
  find(
    post: DailyPost,
    sentAt: number,
    nextTurn: NextTurn,
  ): Promise<"found" | "absent" | "unknown" | "failed">;
  /** `done` if the role allows nothing that everyone may not do. */
  checkRole(guildId: string, roleId: string, nextTurn: NextTurn): Promise<RoleChange>;
  setRole(guildId: string, userId: string, roleId: string, has: boolean): Promise<RoleChange>;
}
