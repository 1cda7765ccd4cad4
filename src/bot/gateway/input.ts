import {
  ApplicationCommandOptionType,
  type ChatInputCommandInteraction,
  type CommandInteractionOption,
  type Interaction,
  InteractionContextType,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  type User,
  type UserContextMenuCommandInteraction,
} from "discord.js";
import type { Input, Options } from "../../commands/contract.ts";
import type { Caller } from "../../services/actor.ts";
import { isBlank } from "../../services/preferences/profile.ts";

export type Answerable =
  | ChatInputCommandInteraction
  | UserContextMenuCommandInteraction
  | MessageComponentInteraction
  | ModalSubmitInteraction;

export function isAnswerable(interaction: Interaction | Answerable): interaction is Answerable {
  return (
    interaction.isChatInputCommand() ||
    interaction.isUserContextMenuCommand() ||
    interaction.isMessageComponent() ||
    interaction.isModalSubmit()
  );
}

/** With no intents, a member is a library object in a known server and raw JSON elsewhere. */
function displayName(user: User, member: CommandInteractionOption["member"] | null): string {
  const nickname = member && ("nickname" in member ? member.nickname : member.nick);
  return [nickname, user.globalName].find((name) => name && !isBlank(name)) ?? user.username;
}

/** The app is installed for the user only, and is not a member of this server. */
export function isOnlyUserInstalled({ guildId, authorizingIntegrationOwners: owners }: Answerable): boolean {
  return guildId !== null && owners.userId !== null && owners.guildId === null;
}

function audienceOf(interaction: Answerable): Caller["audience"] {
  if (interaction.context === InteractionContextType.BotDM) return "alone";
  const isBarred =
    isOnlyUserInstalled(interaction) &&
    !interaction.memberPermissions?.has(PermissionFlagsBits.UseExternalApps);
  return isBarred ? "forced-private" : "others";
}

export function callerOf(interaction: Answerable): Caller {
  const may = (permission: bigint): boolean => interaction.memberPermissions?.has(permission) ?? false;
  const canManageServer = may(PermissionFlagsBits.ManageGuild);
  return {
    userId: interaction.user.id,
    name: displayName(interaction.user, interaction.member),
    guildId: interaction.guildId,
    channelId: interaction.channelId,
    canManageServer,
    canModerate:
      canManageServer || may(PermissionFlagsBits.ManageMessages) || may(PermissionFlagsBits.ModerateMembers),
    canTimeOutMembers: may(PermissionFlagsBits.ModerateMembers),
    audience: audienceOf(interaction),
  };
}

function optionsOf(given: readonly CommandInteractionOption[]): Options {
  return Object.fromEntries(
    given.map(({ name, value, user, member }) => [
      name,
      user ? { userId: user.id, name: displayName(user, member), isBot: user.bot } : (value ?? ""),
    ]),
  );
}

function subcommandOf({ options }: ChatInputCommandInteraction): CommandInteractionOption | null {
  const [first] = options.data;
  return first?.type === ApplicationCommandOptionType.Subcommand ? first : null;
}

export function inputOf(interaction: Answerable): Input {
  if (interaction.isChatInputCommand()) {
    const subcommand = subcommandOf(interaction);
    const options = optionsOf(subcommand ? (subcommand.options ?? []) : interaction.options.data);
    return { kind: "command", name: interaction.commandName, subcommand: subcommand?.name ?? null, options };
  }
  if (interaction.isUserContextMenuCommand()) {
    const { commandName: name, targetUser: user, targetMember: member } = interaction;
    const target = { userId: user.id, name: displayName(user, member), isBot: user.bot };
    return { kind: "command", name, subcommand: null, options: { target } };
  }
  const control = {
    kind: "control",
    id: interaction.customId,
    request: `${messageIdOf(interaction)}/${interaction.customId}`,
    isOnPrivateMessage: isOnPrivateMessage(interaction),
  } as const;
  if (interaction.isModalSubmit()) {
    const typed = interaction.fields.fields.map((field, id) => [
      id,
      "value" in field ? String(field.value ?? "") : "",
    ]);
    return { ...control, values: [], fields: Object.fromEntries(typed) };
  }
  const values = interaction.isAnySelectMenu() ? interaction.values : [];
  return { values, fields: {}, ...control };
}

/** A command's name, followed by its subcommand if it has one. */
export function commandOf(interaction: Answerable): string | null {
  if (!interaction.isCommand()) return null;
  const subcommand = interaction.isChatInputCommand() && subcommandOf(interaction);
  return subcommand ? `${interaction.commandName} ${subcommand.name}` : interaction.commandName;
}

/** The message that was pressed, or that a form came from. */
export function messageIdOf(interaction: Answerable): string | null {
  return interaction.isCommand() ? null : (interaction.message?.id ?? null);
}

export function isOnPrivateMessage(interaction: Answerable): boolean {
  return !interaction.isCommand() && interaction.message?.flags.has(MessageFlags.Ephemeral) === true;
}

/** The pressed message's own text, without what is in its panels. */
export function shownText(interaction: Answerable): string {
  const parts = interaction.isCommand() ? [] : (interaction.message?.components ?? []);
  return parts.flatMap((part) => ("content" in part ? [part.content] : [])).join("\n");
}
