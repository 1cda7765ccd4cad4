import { Refusal } from "../../common/refusal.ts";
import { changePostRow, insertPostRow, readPostRow } from "../../storage/posts/index.ts";
import type { DailyPostRow } from "../../storage/posts/tables.ts";
import type { Actor } from "../actor.ts";
import { managedServer } from "../admin/server-admin.ts";
import { failAs } from "../faults.ts";
import { type BotAccess, type BotPermission, type Obstacle, obstacleToPosting } from "./permissions.ts";
import { type DayReport, readDayReport } from "./report.ts";
import { dueDay, nothingSent } from "./sending.ts";
import { type PostSettings, readPostSettings } from "./status.ts";

// What a server's admins can set about its daily post.

export type { PostSettings };

/** Whether a member can give a role, which takes Manage Roles and a higher role of their own. */
export type Giver = "able" | "lacks-permission" | "too-low";

export type RoleCheck =
  | { readonly givesPowers: boolean; readonly bot: Giver; readonly picker: Giver }
  | "bot-not-member"
  | "role-unchecked";

export interface Role {
  readonly id: string;
  readonly isMentionable: boolean;
  /** Everyone's, or one that only an integration gives. */
  readonly isAutomatic: boolean;
  /** Asks Discord what the role allows, and who can give it. */
  check(): Promise<RoleCheck>;
}

export type PostReason =
  | Obstacle
  | {
      readonly code:
        | "post-off"
        | "nothing-to-preview"
        | "role-unmentionable"
        | "role-automatic"
        | "role-unchecked"
        | "role-powerful"
        | "role-not-yours"
        | "role-above-bot";
    };

export class PostRefusal extends Refusal<PostReason> {}

export async function requirePost(actor: Actor): Promise<PostSettings> {
  const settings = await readPostSettings(actor.backend, managedServer(actor));
  if (!settings) throw new PostRefusal({ code: "post-off" });
  return settings;
}

async function change(actor: Actor, changes: Partial<DailyPostRow>): Promise<PostSettings> {
  await requirePost(actor);
  await changePostRow(actor.backend.db, { guild_id: managedServer(actor) }, changes);
  return requirePost(actor).catch(failAs("saved"));
}

/** Turns the post on, moves it here, or resumes it. A paused post is made late, and a new one waits for its hour. */
export async function postHere(actor: Actor, bot: BotAccess, language: string): Promise<PostSettings> {
  const [{ backend, channelId }, guild_id] = [actor, managedServer(actor)];
  if (channelId === null) throw new Refusal({ code: "not-understood" });
  const obstacle = obstacleToPosting(bot, ["attach-files"]);
  if (obstacle) throw new PostRefusal(obstacle);
  const before = await readPostRow(backend.db, guild_id);
  const day = dueDay(backend, before?.hour ?? 0);
  const here = { channel_id: channelId, pause: null, roles_due_at: 0 };
  const fresh = { done_day: Math.max(day, before?.done_day ?? day), posted_day: day };
  if (before) {
    await changePostRow(backend.db, { guild_id }, before.channel_id ? here : { ...here, ...fresh });
  } else {
    const choices = { language, hour: 0, ping_role_id: null, champion_role_id: null, role_problem: null };
    const records = { records_off: 0, records_day: 0, records_told: 0 } as const;
    await insertPostRow(backend.db, { guild_id, ...here, ...fresh, ...choices, ...records, ...nothingSent });
  }
  return requirePost(actor).catch(failAs("saved"));
}

/** The other choices are kept for next time. The champion's role is taken back. */
export async function turnPostOff(actor: Actor): Promise<void> {
  const off = { channel_id: null, pause: null, roles_due_at: 0 };
  await changePostRow(actor.backend.db, { guild_id: managedServer(actor) }, off);
}

export function setPostHour(actor: Actor, hour: number): Promise<PostSettings> {
  return change(actor, { hour });
}

export function setPostLanguage(actor: Actor, language: string): Promise<PostSettings> {
  return change(actor, { language });
}

export function switchRecordsOff(actor: Actor, areOff: boolean): Promise<PostSettings> {
  return change(actor, { records_off: areOff ? 1 : 0 });
}

export async function setPingRole(
  actor: Actor,
  role: Role | null,
  botPermissions: readonly BotPermission[],
): Promise<PostSettings> {
  if (role?.id === managedServer(actor)) throw new PostRefusal({ code: "role-automatic" });
  if (role && !role.isMentionable && !botPermissions.includes("mention-all-roles"))
    throw new PostRefusal({ code: "role-unmentionable" });
  return change(actor, { ping_role_id: role?.id ?? null });
}

/** Without these rules, Manage Server and one solved daily would be a way to any role that the bot can give. */
async function requireFitForChampion(role: Role): Promise<void> {
  if (role.isAutomatic) throw new PostRefusal({ code: "role-automatic" });
  const check = await role.check();
  if (typeof check === "string") throw new PostRefusal({ code: check });
  if (check.givesPowers) throw new PostRefusal({ code: "role-powerful" });
  if (check.picker !== "able") throw new PostRefusal({ code: "role-not-yours" });
  if (check.bot === "too-low") throw new PostRefusal({ code: "role-above-bot" });
  if (check.bot !== "able") throw new PostRefusal({ code: "bot-lacks", permissions: ["manage-roles"] });
}

export async function setChampionRole(actor: Actor, role: Role | null): Promise<PostSettings> {
  managedServer(actor);
  if (role) await requireFitForChampion(role);
  return change(actor, { champion_role_id: role?.id ?? null, role_problem: null, roles_due_at: 0 });
}

/** Tomorrow's post as it would be if the day ended now, or else today's. */
export async function previewPost(actor: Actor): Promise<{ report: DayReport; settings: PostSettings }> {
  const [{ backend }, settings] = [actor, await requirePost(actor)];
  const reportOf = (day: number): Promise<DayReport | null> =>
    readDayReport(backend, managedServer(actor), day, day);
  const report = (await reportOf(backend.today())) ?? (await reportOf(backend.today() - 1));
  if (!report) throw new PostRefusal({ code: "nothing-to-preview" });
  return { report, settings };
}
