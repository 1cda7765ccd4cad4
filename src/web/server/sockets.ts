import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { type WebSocket, WebSocketServer } from "ws";
import { stillSignedIn } from "../../services/sign-ins.ts";
import { closeCodes } from "../protocol/close-codes.ts";
import { Connection, type ConnectionParts } from "./connection.ts";

/** How long a page may take to answer a close. */
const closingMs = 1000;

export function refuseUpgrade(socket: Duplex, status: string): void {
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
}

function closeOldest(connections: Set<Connection>, most: number, code: number): void {
  const [oldest] = connections;
  if (!oldest || connections.size <= most) return;
  connections.delete(oldest);
  oldest.close(code);
}

/** All the open sockets, and the limits on how many there may be. */
export class Sockets {
  readonly #parts: ConnectionParts;
  readonly #server: WebSocketServer;
  readonly #pings: NodeJS.Timeout;
  /** With their players, once those are known. */
  readonly #all = new Map<Connection, string | null>();
  readonly #signingIn = new Set<Connection>();
  readonly #byPlayer = new Map<string, Set<Connection>>();
  #isStopping = false;

  constructor(parts: Omit<ConnectionParts, "onSignedIn">) {
    this.#parts = { ...parts, onSignedIn: (connection, userId) => this.#admit(connection, userId) };
    const options = { noServer: true, maxPayload: parts.limits.messageBytes, closeTimeout: closingMs };
    this.#server = new WebSocketServer(options);
    this.#pings = setInterval(() => {
      for (const connection of this.#all.keys()) connection.ping();
    }, parts.limits.pingMs);
  }

  get count(): number {
    return this.#all.size;
  }

  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (this.#isStopping || this.#all.size >= this.#parts.limits.sockets)
      refuseUpgrade(socket, "503 Service Unavailable");
    else this.#server.handleUpgrade(request, socket, head, (opened) => this.#add(opened));
  }

  /** A page that is in use finds out at its next request. This is for the idle ones. */
  async closeSignedOut(): Promise<void> {
    const pages = [...this.#all.keys()].flatMap((connection) =>
      connection.sessionHash === null ? [] : [{ connection, hash: connection.sessionHash }],
    );
    const valid = await stillSignedIn(this.#parts.backend, [...new Set(pages.map(({ hash }) => hash))]);
    for (const { connection, hash } of pages) if (!valid.has(hash)) connection.close(closeCodes.signedOut);
  }

  /** Answers what has been received, and then tells the pages to come back later. */
  async close(): Promise<void> {
    this.#isStopping = true;
    clearInterval(this.#pings);
    const connections = [...this.#all.keys()];
    await Promise.all(connections.map((connection) => connection.finish()));
    for (const connection of connections) connection.close(closeCodes.tryAgain);
    await Promise.race([
      new Promise((resolve) => this.#server.close(resolve)),
      sleep(closingMs, null, { ref: false }),
    ]);
    for (const socket of this.#server.clients) socket.terminate();
  }

  #add(socket: WebSocket): void {
    const connection = new Connection(socket, this.#parts);
    this.#all.set(connection, null);
    // Refusing the newest instead would let idle strangers keep every player out.
    closeOldest(this.#signingIn.add(connection), this.#parts.limits.socketsSigningIn, closeCodes.overLimit);
    socket.on("close", () => void this.#remove(connection));
  }

  #admit(connection: Connection, userId: string): void {
    const theirs = (this.#byPlayer.get(userId) ?? new Set()).add(connection);
    this.#signingIn.delete(connection);
    this.#all.set(connection, userId);
    this.#byPlayer.set(userId, theirs);
    closeOldest(theirs, this.#parts.limits.socketsOfAPlayer, closeCodes.replaced);
  }

  async #remove(connection: Connection): Promise<void> {
    await connection.finish();
    const userId = this.#all.get(connection) ?? "";
    const theirs = this.#byPlayer.get(userId);
    if (theirs?.delete(connection) && theirs.size === 0) this.#byPlayer.delete(userId);
    this.#signingIn.delete(connection);
    this.#all.delete(connection);
  }
}
