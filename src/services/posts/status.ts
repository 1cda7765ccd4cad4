import { readPostRow } from "../../storage/posts/index.ts";
import type { Backend } from "../actor.ts";
import type { Pause, RoleProblem } from "./messenger.ts";

export interface PostSettings {
  readonly channelId: string;
  readonly language: string;
  readonly hour: number;
  readonly zone: string;
  /** When the hour next comes. */
  readonly nextAt: number;
  readonly areRecordsOff: boolean;
  readonly pingRoleId: string | null;
  readonly championRoleId: string | null;
  readonly pause: Pause | null;
  readonly roleProblem: RoleProblem | null;
}

/** Null while it is off. */
export async function readPostSettings(
  { db, calendar, now, today }: Backend,
  guildId: string,
): Promise<PostSettings | null> {
  const row = await readPostRow(db, guildId);
  if (!row?.channel_id) return null;
  return {
    channelId: row.channel_id,
    language: row.language,
    hour: row.hour,
    zone: calendar.zone,
    nextAt: calendar.timeOf(today() + (calendar.hourOf(now()) < row.hour ? 0 : 1), row.hour),
    areRecordsOff: row.records_off === 1,
    pingRoleId: row.ping_role_id,
    championRoleId: row.champion_role_id,
    pause: row.pause,
    roleProblem: row.role_problem,
  };
}
