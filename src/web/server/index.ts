import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import type { Policy } from "../../common/application.ts";
import { Backpressure } from "../../common/backpressure.ts";
import { firstReadsAtOnce } from "../../services/capacity.ts";
import { pendingLaunches } from "../../services/sign-in/index.ts";
import { Allowances } from "./allowances.ts";
import { readFiles, sendFile } from "./files.ts";
import { securityHeaders } from "./headers.ts";
import { type Limits, limits as usualLimits } from "./limits.ts";
import type { LiveGame } from "./live-game.ts";
import type { PageParts } from "./page.ts";
import { linkPolicies } from "./policies.ts";
import { routerFor } from "./router.ts";
import { type ActivityOptions, ActivitySignIns } from "./sign-in/activity.ts";
import { signInWith } from "./sign-in/index.ts";
import { refuseUpgrade, Sockets } from "./sockets.ts";
import { Audiences } from "./watching/index.ts";

export interface LiveBoardOptions extends Pick<PageParts, "backend" | "logger" | "now"> {
  /** Where players reach the page, with a slash at the end. */
  readonly url: string;
  /** Other origins that it is served from. */
  readonly aliases?: readonly string[];
  readonly activity?: ActivityOptions;
  readonly policies?: readonly Policy[];
  readonly games: readonly LiveGame[];
  /** The bundled page, by default dist/web. */
  readonly pageFolder?: URL;
  readonly limits?: Partial<Limits>;
}

/** The live board, for an HTTP server to hand its requests to. */
export interface LiveBoard {
  request(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  openPages(): number;
  /** Closes the pages whose sessions have ended, counts onlookers, and tells open Activities of launches. */
  sweep(): Promise<void>;
  /** Takes games that have closed to onlookers off their pages. It waits behind slow moves, which a sweep must not. */
  checkOnlookers(): Promise<void>;
  close(): Promise<void>;
}

export function createLiveBoard(options: LiveBoardOptions): LiveBoard {
  const { backend, logger, now, activity, aliases = [], games } = options;
  const { origin, pathname: base } = new URL(options.url);
  // Discord serves an Activity through a proxy of its own.
  const origins = [origin, ...aliases, ...(activity ? [`https://${activity.clientId}.discordsays.com`] : [])];
  const headers = securityHeaders(origins, activity !== undefined);
  const files = readFiles(options.pageFolder);
  linkPolicies(files, options.policies ?? []);
  if (activity) files.set("activity.json", Buffer.from(JSON.stringify({ clientId: activity.clientId })));
  const limits = { ...usualLimits, ...options.limits };
  const activitySignIns = activity && new ActivitySignIns(activity, { limits, logger, now });
  // A sandboxed frame's origin is opaque. Any site can claim that one, but with no cookies it gains nothing by it.
  const socketOrigins = activity ? [...origins, "null"] : origins;
  const audiences = new Audiences();
  const sockets = new Sockets({
    backend,
    logger,
    now,
    limits,
    backpressure: new Backpressure(firstReadsAtOnce(backend)),
    allowances: new Allowances(limits),
    audiences,
    router: routerFor(
      games.filter(({ routes }) => routes),
      options.url,
    ),
    signIn: signInWith(backend, activitySignIns, limits),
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
      if (!socketOrigins.includes(request.headers.origin ?? "")) refuseUpgrade(socket, "403 Forbidden");
      else if (nameIn(request) !== "socket") refuseUpgrade(socket, "404 Not Found");
      else sockets.accept(request, socket, head);
    },
    openPages: () => sockets.count,
    async sweep() {
      await sockets.closeSignedOut();
      await sockets.countOnlookers();
      if (!activitySignIns) return;
      // One read serves every page, and finds the presses that other processes took too.
      const launches = await pendingLaunches(backend);
      activitySignIns.allowances.expect(launches);
      sockets.tellLaunches(launches);
    },
    checkOnlookers: () => audiences.checkAccess(),
    close: () => sockets.close(),
  };
}
