import {
  ApplicationFlags,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  MessageFlags,
  MessageType,
  UserFlags,
} from "discord-api-types/v10";
import { type ActingUser, contextOf, memberPermissions, type Place, type User } from "./actor.ts";
import { mostUploadBytes } from "./body.ts";
import type { Message } from "./messages.ts";
import { verifyKey } from "./proxy.ts";
import { hasFlag } from "./rules/message.ts";
import { botUser, type WorldSettings } from "./world.ts";

const joinedAt = "2024-01-01T00:00:00.000Z";

const channelTypes = {
  [InteractionContextType.Guild]: ChannelType.GuildText,
  [InteractionContextType.BotDM]: ChannelType.DM,
  [InteractionContextType.PrivateChannel]: ChannelType.GroupDM,
};

export function userJson({ id, name, bot }: User): object {
  const identity = bot
    ? { username: name, global_name: null, bot }
    : { username: `user${id}`, global_name: name };
  return { id, ...identity, discriminator: "0", avatar: null };
}

function memberJson(actor: ActingUser): object {
  const permissions = String(memberPermissions(actor));
  return { nick: actor.nick ?? null, roles: [], joined_at: joinedAt, flags: 0, permissions };
}

/** The users that an option or a select names. */
export function resolvedJson(users: readonly User[], { place, locale }: ActingUser): object {
  const byId = (describe: (user: User) => object): object =>
    Object.fromEntries(users.map((user) => [user.id, describe(user)]));
  return {
    users: byId(userJson),
    members: place.guildId ? byId((user) => memberJson({ user, place, locale })) : undefined,
  };
}

function ownersJson(place: Place, user: User): object {
  return place.userInstall
    ? { [ApplicationIntegrationType.UserInstall]: user.id }
    : { [ApplicationIntegrationType.GuildInstall]: place.guildId ?? "0" };
}

export function messageJson(message: Message): object {
  const { origin, place } = message;
  const files = hasFlag(message, MessageFlags.IsComponentsV2) ? [] : message.attachments;
  return {
    id: message.id,
    type: origin?.command
      ? MessageType[origin.isFromMenu ? "ContextMenuCommand" : "ChatInputCommand"]
      : MessageType.Default,
    channel_id: place.channelId,
    author: userJson(botUser),
    content: message.content,
    embeds: message.embeds,
    components: message.components,
    attachments: files.map(({ id, name, url, bytes }) => ({ id, filename: name, url, size: bytes.length })),
    flags:
      message.flags |
      (message.privateTo ? MessageFlags.Ephemeral : 0) |
      (message.thinking ? MessageFlags.Loading : 0),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt === null ? null : new Date(message.editedAt).toISOString(),
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
    ...(origin && {
      application_id: botUser.id,
      webhook_id: botUser.id,
      interaction_metadata: {
        id: origin.id,
        type: origin.type,
        user: userJson(origin.user),
        authorizing_integration_owners: ownersJson(place, origin.user),
      },
    }),
  };
}

/** The fields of an interaction that say who acts, and where. */
export function actorJson(actor: ActingUser, botPermissions: bigint): object {
  const { place, user } = actor;
  const { guildId, channelId, guildLocale = "en-US" } = place;
  return {
    version: 1,
    application_id: botUser.id,
    context: contextOf(place),
    channel_id: channelId,
    channel: {
      id: channelId,
      type: place.isThread ? ChannelType.PublicThread : channelTypes[contextOf(place)],
      guild_id: guildId ?? undefined,
    },
    locale: actor.locale,
    app_permissions: String(botPermissions),
    authorizing_integration_owners: ownersJson(place, user),
    entitlements: [],
    attachment_size_limit: place.uploadLimit ?? mostUploadBytes,
    ...(guildId
      ? {
          guild_id: guildId,
          guild: { id: guildId, locale: guildLocale, features: [] },
          guild_locale: guildLocale,
          member: { ...memberJson(actor), user: userJson(user) },
        }
      : { user: userJson(user) }),
  };
}

export function applicationJson({ userInstall, activities, application, testers }: WorldSettings): object {
  return {
    id: botUser.id,
    name: botUser.name,
    description: "",
    icon: null,
    flags: activities ? ApplicationFlags.Embedded : 0,
    bot: { ...userJson(botUser), public_flags: testers ? 0 : UserFlags.VerifiedBot },
    verify_key: verifyKey,
    bot_public: true,
    bot_require_code_grant: false,
    redirect_uris: activities ? ["https://127.0.0.1"] : [],
    integration_types_config: {
      [ApplicationIntegrationType.GuildInstall]: {
        oauth2_install_params: { scopes: ["applications.commands"], permissions: "0" },
      },
      [ApplicationIntegrationType.UserInstall]: userInstall ? {} : undefined,
    },
    ...application,
  };
}

export function guildJson({ id, channelIds }: WorldSettings["guilds"][number]): object {
  return {
    id,
    name: "Stand-in",
    unavailable: false,
    joined_at: joinedAt,
    roles: [{ id, name: "@everyone", permissions: "0", position: 0 }],
    members: [{ user: userJson(botUser), roles: [], joined_at: joinedAt }],
    channels: channelIds.map((channel) => ({ id: channel, type: ChannelType.GuildText, name: "games" })),
  };
}
