import type { Activities } from "./activities.ts";
import type { Body } from "./body.ts";
import type { Commands } from "./commands.ts";
import type { RouteName } from "./faults.ts";
import type { Gateway } from "./gateway.ts";
import type { Interactions } from "./interactions.ts";
import type { LeftPicks } from "./left-picks.ts";
import type { Message, Messages } from "./messages.ts";
import { applicationJson, messageJson, userJson } from "./wire.ts";
import { botUser, type World } from "./world.ts";

export interface Parts {
  readonly world: World;
  readonly gateway: Gateway;
  readonly commands: Commands;
  readonly messages: Messages;
  readonly interactions: Interactions;
  readonly leftPicks: LeftPicks;
  readonly activities: Activities;
}

export interface RestCall {
  readonly params: Partial<Record<string, string>>;
  readonly query: URLSearchParams;
  readonly body: Body;
  /** A user's access token, if the request has one in place of the bot's. */
  readonly bearer?: string;
}

export interface RestRoute {
  readonly name: RouteName;
  readonly method: string;
  /** A path with a `token` needs no bot token, and is outside the global rate limit. */
  readonly pattern: RegExp;
  /** Returns the response's JSON, or nothing for a 204. */
  readonly handle: (call: RestCall) => unknown;
}

export function route(name: RouteName, signature: string, handle: RestRoute["handle"]): RestRoute {
  const [method = "", path = ""] = signature.split(" ");
  return { name, method, pattern: new RegExp(`^${path.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`), handle };
}

export function createRoutes(parts: Parts): RestRoute[] {
  return [...interactionRoutes(parts), ...applicationRoutes(parts)];
}

function interactionRoutes({ interactions, messages }: Parts): RestRoute[] {
  const path = "/webhooks/:app/:token/messages/:id";
  const target = ({ params: { token = "", id = "" } }: RestCall): Message =>
    interactions.messageOf(token, id);
  return [
    route(
      "answer",
      "POST /interactions/:id/:token/callback",
      ({ params: { id = "", token = "" }, query, body }) => {
        const response = interactions.answer(id, token, body);
        return query.get("with_response") === "true" ? response : undefined;
      },
    ),
    route("follow-up", "POST /webhooks/:app/:token", ({ params: { token = "" }, body }) =>
      messageJson(interactions.followUp(token, body)),
    ),
    route("edit", `PATCH ${path}`, ({ params: { token = "", id = "" }, body }) =>
      messageJson(interactions.edit(token, id, body)),
    ),
    route("other", `GET ${path}`, (call) => messageJson(target(call))),
    route("other", `DELETE ${path}`, (call) => messages.delete(target(call).id)),
  ];
}

function applicationRoutes({ world, gateway, commands, activities }: Parts): RestRoute[] {
  const path = "/applications/:app(/guilds/:guild)?/commands";
  return [
    route("other", "GET /gateway/bot", () => ({
      url: gateway.url,
      shards: world.settings.shards,
      session_start_limit: gateway.loginLimit(),
    })),
    route("user", "GET /users/@me", ({ bearer }) =>
      bearer ? activities.userJson(bearer) : userJson(botUser),
    ),
    route("token", "POST /oauth2/token", ({ body }) => activities.trade(body.form)),
    route("instance", "GET /applications/:app/activity-instances/:id", ({ params: { id = "" } }) =>
      activities.instanceJson(id),
    ),
    route("other", "GET (/oauth2)?/applications/@me", () => applicationJson(world.settings)),
    route("commands", `GET ${path}`, ({ params: { guild = null }, query }) =>
      query.get("with_localizations") === "true" ? commands.list(guild) : commands.listUntranslated(guild),
    ),
    route("commands", `PUT ${path}`, ({ params: { guild = null }, body }) =>
      commands.replace(guild, body.json),
    ),
  ];
}
