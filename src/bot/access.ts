import {
  type APIGuildMember,
  type APIRole,
  PermissionFlagsBits as Permission,
  PermissionsBitField,
  Routes,
} from "discord.js";
import type { BotHere } from "../commands/contract.ts";
import type { BotPermission, Role } from "../services/posts/settings.ts";
import { type Answerable, isGuest } from "./input.ts";

const bits: Readonly<Record<BotPermission, bigint>> = {
  "view-channel": Permission.ViewChannel,
  "send-messages": Permission.SendMessages,
  "send-in-threads": Permission.SendMessagesInThreads,
  "attach-files": Permission.AttachFiles,
  "manage-roles": Permission.ManageRoles,
  "mention-all-roles": Permission.MentionEveryone,
};

const botPermissions = Object.keys(bits) as BotPermission[];

const powers = [
  Permission.Administrator,
  Permission.ManageGuild,
  Permission.ManageRoles,
  Permission.ManageChannels,
  Permission.ManageWebhooks,
  Permission.ManageMessages,
  Permission.KickMembers,
  Permission.BanMembers,
  Permission.ModerateMembers,
];

/** With no intents, the bot's own roles have to be asked for. If that fails, giving the role will tell. */
async function isAboveBot({ client }: Answerable, guildId: string, roleId: string): Promise<boolean> {
  try {
    const [roles, bot] = (await Promise.all([
      client.rest.get(Routes.guildRoles(guildId)),
      client.rest.get(Routes.guildMember(guildId, client.user.id)),
    ])) as [APIRole[], APIGuildMember];
    // Of two roles in one position, the older is higher.
    const highestFirst = roles.toSorted(
      (a, b) => b.position - a.position || Number(BigInt(a.id) - BigInt(b.id)),
    );
    return highestFirst.find(({ id }) => id === roleId || bot.roles.includes(id))?.id === roleId;
  } catch {
    return false;
  }
}

async function pickedRole(interaction: Answerable): Promise<Role | null> {
  const role = interaction.isRoleSelectMenu() ? interaction.roles.first() : undefined;
  const { guildId } = interaction;
  if (!role || guildId === null) return null;
  // A library object in a known server, and raw JSON elsewhere.
  const permissions = typeof role.permissions === "string" ? BigInt(role.permissions) : role.permissions;
  return {
    id: role.id,
    isMentionable: role.mentionable,
    isAutomatic: role.managed || role.id === guildId,
    isPowerful: new PermissionsBitField(permissions).any(powers),
    isAboveBot: !isGuest(interaction) && (await isAboveBot(interaction, guildId, role.id)),
  };
}

export function botIn(interaction: Answerable, isInThread: boolean): BotHere {
  return {
    access: () => ({
      isMember: !isGuest(interaction),
      isInThread,
      permissions: botPermissions.filter((name) => interaction.appPermissions.has(bits[name])),
    }),
    pickedRole: () => pickedRole(interaction),
  };
}
