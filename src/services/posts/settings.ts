import { Refusal } from "../../refusal.ts";
import { changePostRow, insertPostRow, readPostRow } from "../../storage/daily-posts.ts";
import type { DailyPostRow } from "../../storage/post-tables.ts";
import type { Actor } from "../actor.ts";
import { managedServer } from "../community.ts";
import { failAs } from "../faults.ts";
import { type DayReport, readReport } from "./report.ts";
import { dueDay, nothingSent } from "./sending.ts";
import { type PostSettings, readPostSettings } from "./status.ts";

// What a server's admins can set about its daily post.

export type { PostSettings };

export type BotPermission =
  | "view-channel"
  | "send-messages"
  | "send-in-threads"
  | "attach-files"
  | "manage-roles"
  | "mention-all-roles";

/** What the bot is, and may do, in the channel where it was asked. */
export interface BotAccess {
  /** False where it only came along with a user. */
  readonly isMember: boolean;
  readonly isInThread: boolean;
  readonly permissions: readonly BotPermission[];
}

export interface Role {
  readonly id: string;
  readonly isMentionable: boolean;
  /** Everyone's, or one that only an integration gives. */
  readonly isAutomatic: boolean;
  /** It lets its holder moderate or manage the server. */
  readonly isPowerful: boolean;
  readonly isAboveBot: boolean;
}

export type PostReason =
  | { readonly code: "bot-lacks"; readonly permissions: readonly BotPermission[] }
  | {
      readonly code:
        | "bot-not-member"
        | "post-off"
        | "nothing-to-preview"
        | "role-unmentionable"
        | "role-automatic"
        | "role-powerful"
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

function requireAccess(bot: BotAccess, needed: readonly BotPermission[]): void {
  if (!bot.isMember) throw new PostRefusal({ code: "bot-not-member" });
  const permissions = needed.filter((permission) => !bot.permissions.includes(permission));
  if (permissions.length > 0) throw new PostRefusal({ code: "bot-lacks", permissions });
}

/** Turns it on, moves it, or resumes it. One that was paused is made late, and a new one waits for its hour. */
export async function postHere(actor: Actor, bot: BotAccess, language: string): Promise<PostSettings> {
  const [{ backend, channelId }, guild_id] = [actor, managedServer(actor)];
  if (channelId === null) throw new Refusal({ code: "not-understood" });
  requireAccess(bot, ["view-channel", bot.isInThread ? "send-in-threads" : "send-messages", "attach-files"]);
  const before = await readPostRow(backend.db, guild_id);
  const day = dueDay(backend, before?.hour ?? 0);
  const here = { channel_id: channelId, pause: null, roles_due_at: 0 };
  const fresh = { done_day: Math.max(day, before?.done_day ?? day), posted_day: day };
  if (before) {
    await changePostRow(backend.db, { guild_id }, before.channel_id ? here : { ...here, ...fresh });
  } else {
    const choices = { language, hour: 0, ping_role_id: null, champion_role_id: null, role_problem: null };
    await insertPostRow(backend.db, { guild_id, ...here, ...fresh, ...choices, ...nothingSent });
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

export async function setPingRole(actor: Actor, bot: BotAccess, role: Role | null): Promise<PostSettings> {
  if (role?.id === managedServer(actor)) throw new PostRefusal({ code: "role-automatic" });
  if (role && !role.isMentionable && !bot.permissions.includes("mention-all-roles"))
    throw new PostRefusal({ code: "role-unmentionable" });
  return change(actor, { ping_role_id: role?.id ?? null });
}

export async function setChampionRole(
  actor: Actor,
  bot: BotAccess,
  role: Role | null,
): Promise<PostSettings> {
  managedServer(actor);
  if (role) requireAccess(bot, ["manage-roles"]);
  if (role?.isAutomatic) throw new PostRefusal({ code: "role-automatic" });
  // Or Manage Server and one solved daily would be a way to any power that the bot can give.
  if (role?.isPowerful) throw new PostRefusal({ code: "role-powerful" });
  if (role?.isAboveBot) throw new PostRefusal({ code: "role-above-bot" });
  return change(actor, { champion_role_id: role?.id ?? null, role_problem: null, roles_due_at: 0 });
}

/** Tomorrow's post as it would be if the day ended now, or else today's. */
export async function previewPost(actor: Actor): Promise<{ report: DayReport; settings: PostSettings }> {
  const [{ backend }, settings] = [actor, await requirePost(actor)];
  const reportOf = (day: number): Promise<DayReport | null> =>
    readReport(backend, managedServer(actor), day, day);
  const report = (await reportOf(backend.today())) ?? (await reportOf(backend.today() - 1));
  if (!report) throw new PostRefusal({ code: "nothing-to-preview" });
  return { report, settings };
}
