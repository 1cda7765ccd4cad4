import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import { readBody } from "./body.ts";
import { Faults } from "./faults.ts";
import { ApiError, OAuthRefusal, rateLimited, refusal } from "./refusal.ts";
import { createRoutes, type Parts, type RestCall, type RestRoute } from "./routes.ts";
import { channelRoutes, roleRoutes } from "./unprompted-routes.ts";
import { botUser } from "./world.ts";

const requestsASecond = 50;

/** Discord's HTTP API: checks the caller, runs the route, and records what was refused. */
export class Rest {
  readonly faults = new Faults();
  /** Requests that have arrived and have no response yet. */
  inFlight = 0;
  readonly #parts: Parts;
  readonly #routes: RestRoute[];
  readonly #injected = new WeakSet<ApiError>();
  /** Tokens whose answer met an injected fault, after which a second answer is only a retry. */
  readonly #disturbed = new Set<string>();
  #second = { endsAt: 0, requests: 0 };

  constructor(parts: Parts) {
    this.#parts = parts;
    const byChannel = parts.world.settings.channelMessages ? channelRoutes(parts) : [];
    this.#routes = [...createRoutes(parts), ...roleRoutes(parts), ...byChannel];
  }

  async serve(request: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    const { events, settings } = this.#parts.world;
    const method = request.method ?? "GET";
    const path = url.pathname.replace(/^\/api(\/v10)?/, "").replace("%40", "@");
    const route = this.#routes.find((it) => it.method === method && it.pattern.test(path));
    const params = route?.pattern.exec(path)?.groups ?? {};
    let sent: unknown;
    let result: unknown;
    this.inFlight++;
    try {
      const body = await readBody(request);
      sent = body.json;
      if (settings.latencyMs > 0) await sleep(settings.latencyMs);
      const bearer =
        path === "/users/@me" ? /^Bearer (.+)/.exec(request.headers.authorization ?? "")?.[1] : undefined;
      if (!params.token && !bearer && path !== "/oauth2/token") this.#admit(request);
      if (!route) throw unrouted(method, path);
      result = this.#run(route, { params, query: url.searchParams, body, bearer });
    } catch (error) {
      result = error instanceof ApiError ? error : new ApiError(500, { code: 0, message: String(error) });
    }
    if (result instanceof ApiError && !isFalseSignIn(result, path)) this.#record(result, params.token);
    if (settings.latencyMs > 0) await sleep(settings.latencyMs);
    respond(response, result);
    this.inFlight--;
    const code = result instanceof ApiError ? result.body.code : null;
    events.emit("request", { method, path, body: sent, status: response.statusCode, code });
  }

  #admit(request: IncomingMessage): void {
    if (request.headers.authorization !== `Bot ${this.#parts.world.settings.token}`) {
      throw refusal("unauthorized", "Wrong bot token");
    }
    // Only channel messages come near the limit, and a test's stopped clock would never lift it.
    if (!this.#parts.world.settings.channelMessages) return;
    const now = this.#parts.world.settings.now();
    if (now >= this.#second.endsAt) this.#second = { endsAt: now + 1000, requests: 0 };
    if (++this.#second.requests > requestsASecond)
      throw rateLimited((this.#second.endsAt - now) / 1000, true);
  }

  #run(route: RestRoute, call: RestCall): unknown {
    const { app = botUser.id, token = "" } = call.params;
    if (app !== botUser.id) throw refusal(token ? "unknownWebhook" : "unknownApplication");
    const isGalleryEdit = route.name === "edit" && call.body.files.length > 0;
    if (isGalleryEdit && !this.#parts.world.settings.galleryEdits)
      this.faults.add({ on: "edit", error: 50035 });
    const fault = this.faults.take(route.name);
    if (!fault) return route.handle(call);

    if (fault.afterEffect) route.handle(call);
    if (route.name === "answer") {
      this.#disturbed.add(token);
      const { code } = fault.refusal.body;
      const isFinal = code === Code.UnknownInteraction || code === Code.InteractionHasAlreadyBeenAcknowledged;
      if (isFinal) this.#parts.interactions.abandon(token);
    }
    this.#injected.add(fault.refusal);
    throw fault.refusal;
  }

  /** The bot is not blamed for an injected fault, for a message that someone deleted, for AutoMod, or for what an admin has changed. */
  #record(refused: ApiError, token = ""): void {
    const { code } = refused.body;
    const isRetry = code === Code.InteractionHasAlreadyBeenAcknowledged && this.#disturbed.has(token);
    const isOthersDoing =
      this.#parts.world.guilds.unforeseen.has(refused) ||
      code === Code.UnknownMessage ||
      code === Code.MessageWasBlockedByAutomaticModeration;
    if (this.#injected.has(refused) || isRetry || isOthersDoing) return;
    const interactionId = this.#parts.interactions.idOf(token);
    this.#parts.world.report({ reason: refused.message, status: refused.status, code, interactionId });
  }
}

/** The bot can learn of these only by trying, so they are not its mistakes. */
function isFalseSignIn(refused: ApiError, path: string): boolean {
  return (
    refused.message === "invalid_grant" || (refused.status === 404 && path.includes("/activity-instances/"))
  );
}

function unrouted(method: string, path: string): ApiError {
  return path.startsWith("/channels/")
    ? refusal("missingAccess", `${method} ${path}: the bot has no channel permissions`)
    : refusal("noRoute", `${method} ${path}: no such route`);
}

function respond(response: ServerResponse, result: unknown): void {
  if (result === undefined) {
    response.writeHead(204).end();
    return;
  }
  const refused = result instanceof ApiError ? result : undefined;
  if (refused?.status === 429) {
    response.setHeader("retry-after", String(refused.body.retry_after));
    response.setHeader("x-ratelimit-scope", refused.body.global ? "global" : "user");
    if (refused.body.global) response.setHeader("x-ratelimit-global", "true");
  }
  response.writeHead(refused?.status ?? 200, { "content-type": "application/json" });
  response.end(
    JSON.stringify(refused instanceof OAuthRefusal ? { error: refused.error } : (refused?.body ?? result)),
  );
}
