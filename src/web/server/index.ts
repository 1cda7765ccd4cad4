import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { firstReadsAtOnce } from "../../services/capacity.ts";
import { WaitingLine } from "../../waiting-line.ts";
import { readFiles, sendFile } from "./files.ts";
import { liveGames } from "./games.ts";
import { securityHeaders } from "./headers.ts";
import { type Limits, limits as usualLimits } from "./limits.ts";
import type { LiveGame } from "./live-game.ts";
import type { PageParts } from "./page.ts";
import { routerFor } from "./router.ts";
import { type ActivityOptions, signInWith } from "./sign-in.ts";
import { refuseUpgrade, Sockets } from "./sockets.ts";

export interface LiveBoardOptions extends Pick<PageParts, "backend" | "logger" | "now"> {
  /** Where players reach the page, with a slash at the end. */
  readonly url: string;
  /** Other origins that it is served from. */
  readonly aliases?: readonly string[];
  readonly activity?: ActivityOptions;
  /** In place of the registry's. */
  readonly games?: readonly LiveGame[];
  readonly limits?: Partial<Limits>;
}

/** The live board, for an HTTP server to hand its requests to. */
export interface LiveBoard {
  request(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  openPages(): number;
  /** Closes the pages whose sessions have ended. */
  sweep(): Promise<void>;
  close(): Promise<void>;
}

export function createLiveBoard(options: LiveBoardOptions): LiveBoard {
  const { backend, logger, now, activity, aliases = [], games = liveGames } = options;
  const { origin, pathname: base } = new URL(options.url);
  // Discord serves an Activity through a proxy of its own.
  const origins = [origin, ...aliases, ...(activity ? [`https://${activity.clientId}.discordsays.com`] : [])];
  const headers = securityHeaders(origins, activity !== undefined);
  const files = readFiles();
  if (activity) files.set("activity.json", Buffer.from(JSON.stringify({ clientId: activity.clientId })));
  const limits = { ...usualLimits, ...options.limits };
  const sockets = new Sockets({
    backend,
    logger,
    now,
    limits,
    firstReads: new WaitingLine(firstReadsAtOnce(backend)),
    router: routerFor(games),
    signIn: signInWith(backend, activity, limits),
  });

  /** A proxy may pass the path of the public address on, or take it off. */
  function nameIn({ url = "" }: IncomingMessage): string {
    const [path = ""] = url.split("?");
    return path.slice(path.startsWith(base) ? base.length : 1) || "index.html";
  }

  return {
    request(request, response) {
      if (request.method !== "GET" && request.method !== "HEAD")
        response.writeHead(405, { allow: "GET, HEAD", connection: "close" }).end();
      else if (`${request.url}/` === base) response.writeHead(308, { location: base }).end();
      else sendFile(files, nameIn(request), headers, request, response);
    },
    upgrade(request, socket, head) {
      socket.on("error", () => socket.destroy());
      if (!origins.includes(request.headers.origin ?? "")) refuseUpgrade(socket, "403 Forbidden");
      else if (nameIn(request) !== "socket") refuseUpgrade(socket, "404 Not Found");
      else sockets.accept(request, socket, head);
    },
    openPages: () => sockets.count,
    sweep: () => sockets.closeSignedOut(),
    close: () => sockets.close(),
  };
}
