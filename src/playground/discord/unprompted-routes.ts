import { ChannelType, OverwriteType, PermissionFlagsBits as Permission } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Guild, Overwrite } from "./guilds.ts";
import type { Message } from "./messages.ts";
import { parseBody, refusal } from "./refusal.ts";
import { type Parts, type RestCall, type RestRoute, route } from "./routes.ts";
import { messageJson, userJson } from "./wire.ts";
import { botUser, type MessageSource } from "./world.ts";

// What a bot does with its own token and permissions, and no interaction.

/** How long a nonce is remembered. Discord says "a few minutes". */
const nonceKeptMs = 3 * 60_000;
const noncesKept = 20_000;

const nonceFields = z.object({
  nonce: z.union([z.int(), z.string().max(25)]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

const historyQuery = z.object({
  after: z
    .string()
    .regex(/^\d{1,20}$/)
    .optional(),
  limit: z.coerce.number().int().min(1).max(100).default(50),
});

export function channelRoutes({ world, messages }: Parts): RestRoute[] {
  const path = "/channels/:channel/messages";
  const cause: MessageSource = { kind: "channel", interactionId: null };
  // A nonce is the author's, whichever channel it was used in.
  const byNonce = new LRUCache<string, Message>({ max: noncesKept });

  function target({ params: { channel = "", id = "" } }: RestCall): Message {
    world.guilds.channel(channel);
    const message = messages.get(id);
    if (message.place.userInstall) throw refusal("missingAccess", "The app is only installed by a user here");
    if (message.privateTo || message.place.channelId !== channel) throw refusal("unknownMessage");
    return message;
  }

  function create({ params: { channel = "" }, body }: RestCall): Message {
    const place = world.guilds.channelToPostIn(channel, body.files.length > 0);
    const { nonce, enforce_nonce } = parseBody(nonceFields, body.json ?? {});
    const earlier = nonce && enforce_nonce ? byNonce.get(`${nonce}`) : undefined;
    if (earlier && world.settings.now() - earlier.createdAt < nonceKeptMs) return earlier;
    const message = messages.create(place, null, body, cause);
    if (nonce) byNonce.set(`${nonce}`, message);
    return message;
  }

  /** The newest first. */
  function history({ params: { channel = "" }, query }: RestCall): Message[] {
    const { after, limit } = parseBody(historyQuery, Object.fromEntries(query));
    if (!world.guilds.may(world.guilds.channel(channel), Permission.ReadMessageHistory)) return [];
    const all = messages.visibleTo(botUser.id, channel);
    const shown = after
      ? all.filter(({ id }) => BigInt(id) > BigInt(after)).slice(0, limit)
      : all.slice(-limit);
    return shown.reverse();
  }

  function channelJson({ params: { channel = "" } }: RestCall): object {
    const place = world.guilds.channel(channel);
    const thread = {
      type: ChannelType.PublicThread,
      thread_metadata: { locked: world.guilds.isLocked(place) },
    };
    return { id: channel, type: ChannelType.GuildText, ...(place.isThread && thread) };
  }

  return [
    route("channel", "GET /channels/:channel", channelJson),
    route("channel", `POST ${path}`, (call) => messageJson(create(call))),
    route("channel", `GET ${path}`, (call) => history(call).map(messageJson)),
    route("channel", `PATCH ${path}/:id`, (call) =>
      messageJson(messages.edit(target(call).id, call.body, cause)),
    ),
    route("channel", `GET ${path}/:id`, (call) => messageJson(target(call))),
    route("channel", `DELETE ${path}/:id`, (call) => messages.delete(target(call).id)),
  ];
}

export function roleRoutes({ world: { guilds } }: Parts): RestRoute[] {
  const setRole = (method: string, has: boolean): RestRoute =>
    route(
      "role",
      `${method} /guilds/:guild/members/:user/roles/:role`,
      ({ params: { guild = "", user = "", role = "" } }) => guilds.setRole(guild, user, role, has),
    );
  const read = (path: string, json: (guild: Guild, params: RestCall["params"]) => unknown): RestRoute =>
    route("role", `GET /guilds/:guild${path}`, ({ params }) =>
      json(guilds.joined(params.guild ?? ""), params),
    );
  return [
    setRole("PUT", true),
    setRole("DELETE", false),
    read("", ({ id, ownerId }) => ({ id, owner_id: ownerId })),
    read("/roles", (guild) => guild.allRoles()),
    read("/channels", (guild) =>
      guild.listedChannels().map(([id, overwrites]) => ({
        id,
        type: ChannelType.GuildText,
        permission_overwrites: overwrites.map(overwriteJson),
      })),
    ),
    read("/members/:user", (guild, { user = "" }) => {
      const isBot = user === botUser.id;
      const roles = guild.roles.filter(
        (role) => guild.holdersOf(role.id).has(user) || (isBot && role === guild.botRole),
      );
      return {
        user: userJson(isBot ? botUser : { id: user, name: "Member" }),
        roles: roles.map(({ id }) => id),
      };
    }),
  ];
}

function overwriteJson({ roleId, allow = 0n, deny = 0n }: Overwrite): object {
  return { id: roleId, type: OverwriteType.Role, allow: String(allow), deny: String(deny) };
}
