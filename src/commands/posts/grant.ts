import type { BotPermission } from "../../services/posts/permissions.ts";
import type { PostReason, PostSettings } from "../../services/posts/settings.ts";
import type { Context } from "../contract.ts";
import { linkButton } from "../ui/components.ts";

type Link = ReturnType<typeof linkButton>;

/** The link replaces the permissions of the bot's role, so it also asks for those that the settings rely on. */
function grantButton(
  { bot, say }: Context,
  settings: PostSettings | null,
  lacking: readonly BotPermission[],
  label: string = say.post.admin.grant,
): Link | null {
  if (!bot) return null;
  const more = [...lacking];
  if (settings?.championRoleId) more.push("manage-roles");
  if (settings?.pingRoleId && bot.permissions().includes("mention-all-roles")) more.push("mention-all-roles");
  return linkButton(bot.inviteLink(more), label);
}

/** Null if a permission would not lift the refusal. */
export function grantForRefusal(
  context: Context,
  settings: PostSettings | null,
  reason: PostReason,
): Link | null {
  if (reason.code === "bot-lacks") return grantButton(context, settings, reason.permissions);
  if (reason.code === "role-unmentionable") return grantButton(context, settings, ["mention-all-roles"]);
  if (reason.code === "bot-not-member")
    return grantButton(context, settings, [], context.say.post.admin.addBot);
  return null;
}

/** Null unless the post or the champion's role waits for a permission. */
export function grantForProblem(context: Context, settings: PostSettings | null): Link | null {
  const isWaiting =
    settings?.pause === "no-access" ||
    settings?.pause === "no-permission" ||
    settings?.roleProblem === "role-forbidden";
  return isWaiting ? grantButton(context, settings, []) : null;
}
