import type { IncomingHttpHeaders } from "node:http";
import type { RawData, WebSocket } from "ws";
import { isRefusal } from "../../common/refusal.ts";
import { hashOf, type PendingLaunch } from "../../services/sign-in/index.ts";
import { closeCodes } from "../protocol/close-codes.ts";
import {
  type Hello,
  helloSchema,
  type Ping,
  requestSchema,
  type ServerMessage,
} from "../protocol/messages.ts";
import { closeCodeFor, type PageParts, PageSession } from "./page.ts";
import { viewerOf } from "./preferences/index.ts";
import { RateLimit } from "./rate-limit.ts";
import type { Routed, Router } from "./router.ts";
import type { SignIn } from "./sign-in/index.ts";

export interface ConnectionParts extends PageParts {
  readonly router: Router;
  readonly signIn: SignIn;
  onSignedIn(connection: PageSocket, userId: string): void;
}

function parseJson(data: RawData): unknown {
  try {
    return JSON.parse(data.toString());
  } catch {
    return null;
  }
}

/** One socket. It must sign in first, and is closed if it breaks the protocol or a limit. */
export class PageSocket {
  readonly #socket: WebSocket;
  readonly #parts: ConnectionParts;
  readonly #rate: RateLimit;
  readonly #helloTimer: NodeJS.Timeout;
  /** The requests that came while it was signing in. */
  readonly #early: Routed[] = [];
  #signingIn: Promise<void> | null = null;
  #page: PageSession | null = null;
  /** Of the request that opened the socket. They are kept only until it signs in. */
  #headers: IncomingHttpHeaders;
  #channelId: string | null = null;
  #toldLaunch: string | null = null;
  #lastNumber = 0;
  #owesPong = false;

  constructor(socket: WebSocket, headers: IncomingHttpHeaders, parts: ConnectionParts) {
    const { limits } = parts;
    this.#socket = socket;
    this.#headers = headers;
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

  tellOnlookers(): void {
    this.#page?.tellOnlookers();
  }

  tellLaunch({ channelId, launch }: PendingLaunch): void {
    if (channelId !== this.#channelId || launch.key === this.#toldLaunch) return;
    this.#toldLaunch = launch.key;
    this.#send({ type: "launch", now: this.#parts.now(), launch });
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
      this.close(closeCodeFor(error));
    });
    return null;
  }

  async #signIn({ pass, tab }: Hello): Promise<void> {
    const admitted = await this.#parts.signIn(pass, this.#headers);
    this.#headers = {};
    if (typeof admitted === "number") return this.close(admitted);
    if ("current" in admitted) {
      this.#send({ type: "conflict", now: this.#parts.now(), ...admitted });
      return this.close(closeCodes.signedOut);
    }
    if ("preview" in admitted) {
      this.#send({ type: "join-form", now: this.#parts.now(), ...admitted });
      return this.close(closeCodes.signedOut);
    }
    if (!this.#isOpen) return;
    const { actor, ...welcome } = admitted;
    const socket = { send: this.#send.bind(this), close: this.close.bind(this) };
    this.#page = new PageSession(this.#parts, socket, {
      userId: actor.userId,
      sessionHash: actor.sessionHash,
      tab,
    });
    this.#channelId = actor.channelId;
    this.#parts.onSignedIn(this, actor.userId);
    const playerKey = hashOf(actor.userId);
    this.#send({ type: "welcome", now: this.#parts.now(), playerKey, viewer: viewerOf(actor), ...welcome });
    for (const request of this.#early.splice(0)) this.#page.receive(request);
  }

  #takePing(): number | null {
    if (!this.#rate.allowsOneMore()) return closeCodes.overLimit;
    this.#send({ type: "pong", now: this.#parts.now() });
    return null;
  }

  #takeRequest(message: unknown): number | null {
    if ((message as Partial<Ping> | null)?.type === "ping") return this.#takePing();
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

  #send(message: ServerMessage | Buffer): void {
    if (!this.#isOpen) return;
    if (this.#socket.bufferedAmount > this.#parts.limits.unreadBytes) this.#socket.terminate();
    else this.#socket.send(Buffer.isBuffer(message) ? message : JSON.stringify(message), { binary: false });
  }
}
