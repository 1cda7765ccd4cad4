import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { LiveBoard } from "./index.ts";
import { limits } from "./limits.ts";

export interface Listener {
  readonly port: number;
  /** Until then, everything is answered with 503. */
  serve(board: LiveBoard): void;
  close(): Promise<void>;
}

/** Longer than a proxy's own, so that the proxy is the one to close an idle connection. */
const keepAliveTimeout = 125_000;

/** Takes the port before the bot logs in, so that one in use costs no login. */
export async function listen(host: string, port: number): Promise<Listener> {
  const timeouts = { headersTimeout: limits.helloMs, requestTimeout: limits.helloMs, keepAliveTimeout };
  const server = createServer({ ...timeouts, connectionsCheckingInterval: limits.helloMs });
  server.maxConnections = 2 * limits.sockets;
  let board: LiveBoard | undefined;
  server.on("request", (request, response) => {
    if (board) board.request(request, response);
    else response.writeHead(503, { "retry-after": "2" }).end("Starting");
  });
  server.on("upgrade", (request, socket, head) => {
    if (board) board.upgrade(request, socket, head);
    else socket.destroy();
  });
  await once(server.listen(port, host), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    serve(ready) {
      board = ready;
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
