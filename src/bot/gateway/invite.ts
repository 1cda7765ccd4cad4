import { PermissionFlagsBits as Permission } from "discord-api-types/v10";
import { type BotPermission, postingPermissions } from "../../services/posts/permissions.ts";

export const permissionBits: Readonly<Record<BotPermission, bigint>> = {
  "view-channel": Permission.ViewChannel,
  "send-messages": Permission.SendMessages,
  "send-in-threads": Permission.SendMessagesInThreads,
  "attach-files": Permission.AttachFiles,
  "manage-roles": Permission.ManageRoles,
  "mention-all-roles": Permission.MentionEveryone,
};

/**
 * Adds the bot to a server, with a role that lets it post. Answers need no permission, so an admin may untick them
 * all. Where the bot is already, the link sets the permissions of its role anew.
 */
export function inviteLink(
  applicationId: string,
  { guildId, more = [] }: { readonly guildId?: string | null; readonly more?: readonly BotPermission[] } = {},
): string {
  const permissions = [...postingPermissions, ...more].reduce((all, name) => all | permissionBits[name], 0n);
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: "bot applications.commands",
    permissions: String(permissions),
    ...(guildId && { guild_id: guildId, disable_guild_select: "true" }),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
