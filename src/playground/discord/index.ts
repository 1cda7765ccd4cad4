import type { ServerResponse } from "node:http";
import { Activities } from "./activities.ts";
import type { ActingUser } from "./actor.ts";
import { Client } from "./client.ts";
import { Commands } from "./commands.ts";
import type { Fault } from "./faults.ts";
import { Gateway } from "./gateway.ts";
import { Interactions } from "./interactions.ts";
import { LeftPicks } from "./left-picks.ts";
import { Messages } from "./messages.ts";
import { Rest } from "./rest.ts";
import type { Parts } from "./routes.ts";
import { type LocalServer, listenLocally } from "./server.ts";
import { World, type WorldSettings } from "./world.ts";

export interface StandInOptions extends Partial<WorldSettings> {
  /** By default, any free port. */
  readonly port?: number;
}

export interface StandIn extends Parts {
  /** For discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly token: string;
  readonly server: LocalServer;
  clientOf(actor: ActingUser): Client;
  failNext(fault: Fault): void;
  /** Whether a request or an interaction is still waiting. */
  isBusy(): boolean;
  close(): Promise<void>;
}

/** Starts a strict imitation of Discord's REST API and gateway on 127.0.0.1. */
export async function startStandIn({ port = 0, ...settings }: StandInOptions = {}): Promise<StandIn> {
  const server = await listenLocally(port);
  const world = new World(server.origin, settings);
  const gateway = new Gateway(world);
  const messages = new Messages(world);
  const interactions = new Interactions(world, messages, gateway);
  const parts: Parts = {
    world,
    gateway,
    messages,
    interactions,
    commands: new Commands(world),
    leftPicks: new LeftPicks(),
    activities: new Activities(world),
  };
  const rest = new Rest(parts);

  server.sockets.set("gateway", (socket) => gateway.accept(socket));
  server.paths.set("api", (request, response, url) => void rest.serve(request, response, url));
  server.paths.set("attachments", (_request, response, url) => serveAttachment(messages, url, response));

  return {
    ...parts,
    apiUrl: `${server.origin}/api`,
    token: world.settings.token,
    server,
    clientOf: (actor) => new Client(parts, actor),
    failNext: (fault) => rest.faults.add(fault),
    isBusy: () => rest.inFlight + interactions.unanswered > 0,
    close: () => {
      interactions.abandonAll();
      return server.close();
    },
  };
}

function serveAttachment(messages: Messages, { pathname }: URL, response: ServerResponse): void {
  const [, , messageId = "", attachmentId] = pathname.split("/");
  const file = messages.find(messageId)?.attachments.find(({ id }) => id === attachmentId);
  if (!file) {
    response.writeHead(404).end("Not found");
    return;
  }
  // The sandbox keeps an uploaded page from running as the playground's own.
  const headers = { "content-security-policy": "sandbox", "cache-control": "private, max-age=3600" };
  response.writeHead(200, { "content-type": file.contentType, ...headers }).end(file.bytes);
}
