import { PermissionFlagsBits as Permission } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Message } from "./messages.ts";
import { parseBody, refusal } from "./refusal.ts";
import { type Call, type Parts, type Route, route } from "./routes.ts";
import { messageJson, userJson } from "./wire.ts";
import { botUser, type Cause } from "./world.ts";

// What a bot does with its own token and permissions, and no interaction.

/** Discord says "a few minutes". */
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

export function channelRoutes({ world, messages }: Parts): Route[] {
  const path = "/channels/:channel/messages";
  const cause: Cause = { kind: "channel", interactionId: null };
  // A nonce is the author's, whichever channel it was used in.
  const byNonce = new LRUCache<string, Message>({ max: noncesKept });

  function target({ params: { channel = "", id = "" } }: Call): Message {
    world.guilds.channel(channel);
    const message = messages.get(id);
    if (message.place.userInstall) throw refusal("missingAccess", "The app is only installed by a user here");
    if (message.privateTo || message.place.channelId !== channel) throw refusal("unknownMessage");
    return message;
  }

  function create({ params: { channel = "" }, body }: Call): Message {
    const place = world.guilds.channelToPostIn(channel, body.files.length > 0);
    const { nonce, enforce_nonce } = parseBody(nonceFields, body.json ?? {});
    const earlier = nonce && enforce_nonce ? byNonce.get(`${nonce}`) : undefined;
    if (earlier && world.settings.now() - earlier.createdAt < nonceKeptMs) return earlier;
    const message = messages.create(place, null, body, cause);
    if (nonce) byNonce.set(`${nonce}`, message);
    return message;
  }

  /** The newest first. */
  function history({ params: { channel = "" }, query }: Call): Message[] {
    const { after, limit } = parseBody(historyQuery, Object.fromEntries(query));
    if (!world.guilds.may(world.guilds.channel(channel), Permission.ReadMessageHistory)) return [];
    const all = messages.visibleTo(botUser.id, channel);
    const shown = after
      ? all.filter(({ id }) => BigInt(id) > BigInt(after)).slice(0, limit)
      : all.slice(-limit);
    return shown.reverse();
  }

  return [
    route("channel", `POST ${path}`, (call) => messageJson(create(call))),
    route("channel", `GET ${path}`, (call) => history(call).map(messageJson)),
    route("channel", `PATCH ${path}/:id`, (call) =>
      messageJson(messages.edit(target(call).id, call.body, cause)),
    ),
    route("channel", `GET ${path}/:id`, (call) => messageJson(target(call))),
    route("channel", `DELETE ${path}/:id`, (call) => messages.delete(target(call).id)),
  ];
}

export function roleRoutes({ world: { guilds } }: Parts): Route[] {
  const setRole = (method: string, has: boolean): Route =>
    route(
      "role",
      `${method} /guilds/:guild/members/:user/roles/:role`,
      ({ params: { guild = "", user = "", role = "" } }) => guilds.setRole(guild, user, role, has),
    );
  return [
    setRole("PUT", true),
    setRole("DELETE", false),
    route("role", "GET /guilds/:guild/roles", ({ params: { guild = "" } }) => guilds.joined(guild).roles),
    route("role", `GET /guilds/:guild/members/${botUser.id}`, ({ params: { guild = "" } }) => ({
      user: userJson(botUser),
      roles: [guilds.joined(guild).botRole?.id],
    })),
  ];
}
