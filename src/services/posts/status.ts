import { readPostRow } from "../../storage/daily-posts.ts";
import type { Backend } from "../actor.ts";
import type { Pause, RoleProblem } from "./messenger.ts";

export interface PostSettings {
  readonly channelId: string;
  readonly language: string;
  readonly hour: number;
  readonly zone: string;
  readonly pingRoleId: string | null;
  readonly championRoleId: string | null;
  readonly pause: Pause | null;
  readonly roleProblem: RoleProblem | null;
}

/** Null while it is off. */
export async function readPostSettings(
  { db, calendar }: Backend,
  guildId: string,
): Promise<PostSettings | null> {
  const row = await readPostRow(db, guildId);
  if (!row?.channel_id) return null;
  return {
    channelId: row.channel_id,
    language: row.language,
    hour: row.hour,
    zone: calendar.zone,
    pingRoleId: row.ping_role_id,
    championRoleId: row.champion_role_id,
    pause: row.pause,
    roleProblem: row.role_problem,
  };
}
