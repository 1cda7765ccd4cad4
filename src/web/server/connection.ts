import type { RawData, WebSocket } from "ws";
import { isRefusal } from "../../refusal.ts";
import { closeCodes } from "../protocol/close-codes.ts";
import { type Hello, helloSchema, requestSchema, type ServerMessage } from "../protocol/messages.ts";
import { Page, type PageParts } from "./page.ts";
import { RateLimit } from "./rate-limit.ts";
import type { Routed, Router } from "./router.ts";
import type { SignIn } from "./sign-in.ts";
import { viewerOf } from "./viewer.ts";

export interface ConnectionParts extends PageParts {
  readonly router: Router;
  readonly signIn: SignIn;
  onSignedIn(connection: Connection, userId: string): void;
}

function parseJson(data: RawData): unknown {
  try {
    return JSON.parse(data.toString());
  } catch {
    return null;
  }
}

/** One socket: it signs in, and is then held to the protocol and its limits. */
export class Connection {
  readonly #socket: WebSocket;
  readonly #parts: ConnectionParts;
  readonly #rate: RateLimit;
  readonly #helloTimer: NodeJS.Timeout;
  /** The requests that came while it was signing in. */
  readonly #early: Routed[] = [];
  #signingIn: Promise<void> | null = null;
  #page: Page | null = null;
  #lastNumber = 0;
  #owesPong = false;

  constructor(socket: WebSocket, parts: ConnectionParts) {
    const { limits } = parts;
    this.#socket = socket;
    this.#parts = parts;
    this.#rate = new RateLimit(limits.requestsPerSecond, limits.requestBurst);
    this.#helloTimer = setTimeout(() => socket.terminate(), limits.helloMs);
    socket.on("message", (data, isBinary) => this.#receive(isBinary ? null : parseJson(data)));
    // ws answers a ping by itself, and no browser sends one.
    socket.on("ping", () => this.close(closeCodes.malformed));
    socket.on("pong", () => {
      if (!this.#owesPong && !this.#rate.allowsOneMore()) this.close(closeCodes.overLimit);
      this.#owesPong = false;
    });
    // A frame that is too large or broken. ws has closed the socket, and it is nothing to log.
    socket.on("error", () => null);
  }

  get sessionHash(): string | null {
    return this.#page?.sessionHash ?? null;
  }

  close(code: number): void {
    this.#socket.close(code);
  }

  ping(): void {
    if (this.#owesPong) this.#socket.terminate();
    else this.#socket.ping();
    this.#owesPong = true;
  }

  /** Takes no more requests, and resolves when those that it has are answered. */
  async finish(): Promise<void> {
    clearTimeout(this.#helloTimer);
    this.#socket.removeAllListeners("message");
    await this.#signingIn;
    await this.#page?.close();
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #receive(message: unknown): void {
    if (!this.#isOpen) return;
    const problem = this.#signingIn ? this.#takeRequest(message) : this.#takeHello(message);
    // What it sent in time is answered first, so that a page with a backlog gets further at each try.
    if (problem === closeCodes.overLimit) void this.finish().then(() => this.close(problem));
    else if (problem) this.close(problem);
  }

  #takeHello(message: unknown): number | null {
    const hello = helloSchema.safeParse(message).data;
    if (!hello) return closeCodes.malformed;
    clearTimeout(this.#helloTimer);
    this.#signingIn = this.#signIn(hello).catch((error: unknown) => {
      const level = isRefusal(error, "busy") ? "debug" : "error";
      this.#parts.logger[level]({ err: error }, "A page could not be signed in");
      this.close(closeCodes.tryAgain);
    });
    return null;
  }

  async #signIn({ pass, tab }: Hello): Promise<void> {
    const admitted = await this.#parts.signIn(pass);
    if (typeof admitted === "number") return this.close(admitted);
    if (!this.#isOpen) return;
    const { actor, hash, ...welcome } = admitted;
    const line = { send: this.#send.bind(this), close: this.close.bind(this) };
    this.#page = new Page(this.#parts, line, hash, tab);
    this.#parts.onSignedIn(this, actor.userId);
    this.#send({ type: "welcome", now: this.#parts.now(), viewer: viewerOf(actor), ...welcome });
    for (const request of this.#early.splice(0)) this.#page.receive(request);
  }

  #takeRequest(message: unknown): number | null {
    const unanswered = this.#page?.unanswered ?? this.#early.length;
    if (unanswered >= this.#parts.limits.unanswered || (unanswered > 0 && !this.#rate.allowsOneMore()))
      return closeCodes.overLimit;
    const request = requestSchema.safeParse(message).data;
    const routed = request && request.n > this.#lastNumber && this.#parts.router(request);
    if (!routed) return closeCodes.malformed;
    this.#lastNumber = routed.n;
    if (this.#page) this.#page.receive(routed);
    else this.#early.push(routed);
    return null;
  }

  #send(message: ServerMessage): void {
    if (!this.#isOpen) return;
    if (this.#socket.bufferedAmount > this.#parts.limits.unreadBytes) this.#socket.terminate();
    else this.#socket.send(JSON.stringify(message));
  }
}
