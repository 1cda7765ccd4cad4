import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";

type PathHandler = (request: IncomingMessage, response: ServerResponse, url: URL) => void;

/** Takes all the requests under a path, its sockets too. */
export interface Mounted {
  request(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

export interface LocalServer {
  readonly origin: string;
  /** By the first segment of the path, such as "api"; the root is "". */
  readonly paths: Map<string, PathHandler>;
  readonly sockets: Map<string, (socket: WebSocket) => void>;
  mount(segment: string, mounted: Mounted): void;
  close(): Promise<void>;
}

const address = "127.0.0.1";
const mostSocketBytes = 64 * 1024;
/** Longer than a client's own keep-alive time, so that the client is the one to close an idle connection. */
const keepAliveMs = 120_000;

/** An HTTP and WebSocket server that answers only its own host name and origin. */
export async function listenLocally(port: number): Promise<LocalServer> {
  const server = createServer({ keepAliveTimeout: keepAliveMs }).listen(port, address);
  await once(server, "listening");
  const bound = (server.address() as AddressInfo).port;
  const origin = `http://${address}:${bound}`;
  const hosts = [address, "localhost"].map((name) => new URL(`http://${name}:${bound}`).host);
  const upgrades = new WebSocketServer({ noServer: true, maxPayload: mostSocketBytes });
  const paths: LocalServer["paths"] = new Map();
  const sockets: LocalServer["sockets"] = new Map();
  const mounts = new Map<string, Mounted>();

  // A foreign host name is DNS rebinding, and a foreign origin is another site's script.
  function ownUrl({ headers: { host = "", origin: caller }, url = "" }: IncomingMessage): URL | null {
    if (!hosts.includes(host) || !url.startsWith("/")) return null;
    const asked = new URL(origin + url);
    // What is mounted has sign-ins of its own, and runs in a sandboxed frame too.
    const isSandboxed = caller === "null" && mounts.has(firstSegment(asked));
    return caller === undefined || caller === `http://${host}` || isSandboxed ? asked : null;
  }

  server.on("request", (request, response) => {
    const url = ownUrl(request);
    const handle = url && paths.get(firstSegment(url));
    if (handle) handle(request, response, url);
    else if (url) response.writeHead(404).end("Not found");
    else response.writeHead(403).end(`This server answers only at ${origin}`);
  });
  server.on("upgrade", (request, socket, head) => {
    const url = ownUrl(request);
    const accept = url && sockets.get(firstSegment(url));
    const mounted = url && mounts.get(firstSegment(url));
    socket.on("error", () => socket.destroy());
    if (mounted) mounted.upgrade(request, socket, head);
    else if (accept) upgrades.handleUpgrade(request, socket, head, accept);
    else socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n", () => socket.destroy());
  });

  function mount(segment: string, mounted: Mounted): void {
    mounts.set(segment, mounted);
    paths.set(segment, mounted.request);
  }

  async function close(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    for (const socket of upgrades.clients) socket.terminate();
    server.closeAllConnections();
    await closed;
  }

  return { origin, paths, sockets, mount, close };
}

function firstSegment({ pathname }: URL): string {
  return pathname.split("/")[1] ?? "";
}
