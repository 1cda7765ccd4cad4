import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { LiveBoard } from "./index.ts";
import { limits } from "./limits.ts";

export interface Listener {
  readonly port: number;
  /** Until the live board is ready a request waits, as a browser would stay on an error page. */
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
  const waiting = new Set<ServerResponse>();
  server.on("request", (request, response) => {
    if (board) board.request(request, response);
    else waiting.add(response.on("close", () => waiting.delete(response)));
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
      for (const response of waiting) ready.request(response.req, response);
      waiting.clear();
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
