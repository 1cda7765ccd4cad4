import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { type WebSocket, WebSocketServer } from "ws";
import { type PendingLaunch, stillSignedIn } from "../../services/sign-in/index.ts";
import { closeCodes } from "../protocol/close-codes.ts";
import { type ConnectionParts, PageSocket } from "./connection.ts";

/** How long a page may take to answer a close. */
const closingMs = 1000;

export function refuseUpgrade(socket: Duplex, status: string): void {
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
}

function closeOldest(connections: Set<PageSocket>, most: number, code: number): void {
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
  /** Each socket with its player, once it has signed in. */
  readonly #all = new Map<PageSocket, string | null>();
  readonly #signingIn = new Set<PageSocket>();
  readonly #byPlayer = new Map<string, Set<PageSocket>>();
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
    else this.#server.handleUpgrade(request, socket, head, (opened) => this.#add(opened, request));
  }

  /** Closes idle pages whose sessions have ended. A page in use finds out at its next request. */
  async closeSignedOut(): Promise<void> {
    const pages = [...this.#all.keys()].flatMap((connection) =>
      connection.sessionHash === null ? [] : [{ connection, hash: connection.sessionHash }],
    );
    const valid = await stillSignedIn(this.#parts.backend, [...new Set(pages.map(({ hash }) => hash))]);
    for (const { connection, hash } of pages) if (!valid.has(hash)) connection.close(closeCodes.signedOut);
  }

  /** Counts who watches what, and tells each page whose game's count has changed. */
  async countOnlookers(): Promise<void> {
    await this.#parts.backend.onlookers.exchange(this.#parts.audiences.counts());
    for (const connection of this.#all.keys()) connection.tellOnlookers();
  }

  tellLaunches(launches: readonly PendingLaunch[]): void {
    for (const pending of launches)
      for (const connection of this.#byPlayer.get(pending.userId) ?? []) connection.tellLaunch(pending);
  }

  /** Answers what has been received, and then tells the pages to come back later. */
  async close(): Promise<void> {
    this.#isStopping = true;
    this.#parts.allowances.lift();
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

  #add(socket: WebSocket, { headers }: IncomingMessage): void {
    const connection = new PageSocket(socket, headers, this.#parts);
    this.#all.set(connection, null);
    // Refusing the newest instead would let idle strangers keep every player out.
    closeOldest(this.#signingIn.add(connection), this.#parts.limits.socketsSigningIn, closeCodes.overLimit);
    socket.on("close", () => void this.#remove(connection));
  }

  #admit(connection: PageSocket, userId: string): void {
    const theirs = (this.#byPlayer.get(userId) ?? new Set()).add(connection);
    this.#signingIn.delete(connection);
    this.#all.set(connection, userId);
    this.#byPlayer.set(userId, theirs);
    closeOldest(theirs, this.#parts.limits.socketsOfAPlayer, closeCodes.replaced);
  }

  async #remove(connection: PageSocket): Promise<void> {
    await connection.finish();
    const userId = this.#all.get(connection) ?? "";
    const theirs = this.#byPlayer.get(userId);
    if (theirs?.delete(connection) && theirs.size === 0) this.#byPlayer.delete(userId);
    this.#signingIn.delete(connection);
    this.#all.delete(connection);
  }
}
