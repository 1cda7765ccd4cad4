import { type APIThreadChannel, PermissionFlagsBits as Permission, Routes } from "discord.js";
import type { BotHere } from "../../commands/contract.ts";
import { type BotAccess, type BotPermission, obstacleToPosting } from "../../services/posts/permissions.ts";
import type { Role, RoleCheck } from "../../services/posts/settings.ts";
import { isOutsideServer } from "../delivery/errors.ts";
import { ServerRoles } from "../posts/roles.ts";
import { type Answerable, isOnlyUserInstalled } from "./input.ts";
import { inviteLink, permissionBits } from "./invite.ts";

const botPermissions = Object.keys(permissionBits) as BotPermission[];

/** All that an interaction tells. It looks the same without the bot user, and in a thread that is closed to the bot. */
function apparentAccess(interaction: Answerable, isInThread: boolean): BotAccess {
  return {
    isMember: interaction.guildId !== null && !isOnlyUserInstalled(interaction),
    thread: isInThread ? "open" : null,
    permissions: botPermissions.filter((name) => interaction.appPermissions.has(permissionBits[name])),
  };
}

/** Whether a notice is worth trying by channel. It costs no request, so the first post may still be refused. */
export function botMayPost(interaction: Answerable, isInThread: boolean): boolean {
  return obstacleToPosting(apparentAccess(interaction, isInThread)) === null;
}

/** If Discord does not answer, the interaction is believed: a post that is then refused pauses, and says why. */
async function checkedAccess(interaction: Answerable, isInThread: boolean): Promise<BotAccess> {
  const { client, guildId, channelId, appPermissions } = interaction;
  const apparent = apparentAccess(interaction, isInThread);
  if (!apparent.isMember || guildId === null || channelId === null) return apparent;
  const isMember = await client.rest.get(Routes.guildMember(guildId, client.user.id)).then(
    () => true,
    (error: unknown) => !isOutsideServer(error),
  );
  if (!isMember || !isInThread) return { ...apparent, isMember };
  try {
    const { thread_metadata: metadata } = (await client.rest.get(
      Routes.channel(channelId),
    )) as APIThreadChannel;
    const isLocked = metadata?.locked && !appPermissions.has(Permission.ManageThreads);
    return isLocked ? { ...apparent, thread: "locked" } : apparent;
  } catch (error) {
    return isOutsideServer(error) ? { ...apparent, thread: "closed" } : apparent;
  }
}

async function checkRole(interaction: Answerable, guildId: string, roleId: string): Promise<RoleCheck> {
  const { client, user } = interaction;
  if (isOnlyUserInstalled(interaction)) return "bot-not-member";
  try {
    const roles = await ServerRoles.read(client.rest, guildId);
    if (!roles.has(roleId)) return "role-unchecked";
    const [givesPowers, bot, picker] = await Promise.all([
      roles.givesPowers(roleId),
      roles.giver(client.user.id, roleId),
      roles.giver(user.id, roleId),
    ]);
    return {
      givesPowers,
      bot,
      picker: picker === "able" || (await roles.isOwner(user.id)) ? "able" : picker,
    };
  } catch (error) {
    return isOutsideServer(error) ? "bot-not-member" : "role-unchecked";
  }
}

function pickedRole(interaction: Answerable): Role | null {
  const role = interaction.isRoleSelectMenu() ? interaction.roles.first() : undefined;
  const { guildId } = interaction;
  if (!role || guildId === null) return null;
  return {
    id: role.id,
    isMentionable: role.mentionable,
    isAutomatic: role.managed || role.id === guildId,
    check: () => checkRole(interaction, guildId, role.id),
  };
}

export function botIn(interaction: Answerable, isInThread: boolean): BotHere {
  const { applicationId, guildId, appPermissions } = interaction;
  const kept = (): BotPermission[] => (appPermissions.has(Permission.ManageRoles) ? ["manage-roles"] : []);
  return {
    permissions: () => apparentAccess(interaction, isInThread).permissions,
    access: () => checkedAccess(interaction, isInThread),
    pickedRole: () => pickedRole(interaction),
    inviteLink: (more) => inviteLink(applicationId, { guildId, more: [...kept(), ...more] }),
  };
}

/** Null unless the bot is on this server without Attach Files, the only permission that an answer can need. */
export function linkToAllowUploads(interaction: Answerable): string | null {
  const { isMember, permissions } = apparentAccess(interaction, false);
  return isMember && !permissions.includes("attach-files") ? botIn(interaction, false).inviteLink([]) : null;
}
