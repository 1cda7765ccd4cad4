import { PermissionFlagsBits } from "discord-api-types/v10";
import { readPage } from "./bundle.ts";
import { homeOwnerId, homeServer } from "./cast.ts";
import { type StandIn, startStandIn } from "./discord/index.ts";
import type { Mounted } from "./discord/server.ts";
import { liveFolder, PageConnection } from "./visit.ts";

export interface Playground {
  /** The page's address. */
  readonly url: string;
  /** What the bot logs in with. */
  readonly apiUrl: string;
  readonly token: string;
  readonly standIn: StandIn;
  /** Where the live board is, on this same port. */
  readonly live: {
    readonly url: string;
    readonly aliases: readonly string[];
    readonly clientSecret: string;
    serve(board: Mounted): void;
  };
  close(): Promise<void>;
}

const contentPolicy = "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'";

/** Serves the stand-in and its page on one port of 127.0.0.1. Port 0 takes any free one. */
export async function startPlayground({ port }: { port: number }): Promise<Playground> {
  const files = readPage();
  const standIn = await startStandIn({ port, guilds: [homeServer], activities: true, channelMessages: true });
  const guild = standIn.world.guilds.get(homeServer.id);
  guild.granted = PermissionFlagsBits.ManageRoles;
  guild.ownerId = homeOwnerId;
  const { server, apiUrl, token, close } = standIn;
  for (const { name, contentType, bytes } of files) {
    const headers = { "content-type": contentType, "content-security-policy": contentPolicy };
    server.paths.set(name === "index.html" ? "" : name, (_request, response) => {
      response.writeHead(200, headers).end(bytes);
    });
  }
  server.sockets.set("live", (socket) => new PageConnection(standIn, socket).start());
  const live = {
    url: `${server.origin}/${liveFolder}/`,
    aliases: [server.origin.replace("127.0.0.1", "localhost")],
    clientSecret: standIn.world.settings.clientSecret,
    serve: (board: Mounted) => server.mount(liveFolder, board),
  };
  return { url: server.origin, apiUrl, token, standIn, live, close };
}
