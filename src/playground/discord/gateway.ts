import { randomUUID } from "node:crypto";
import { once } from "node:events";
import {
  type APIGatewaySessionStartLimit,
  GatewayCloseCodes as Close,
  GatewayIntentBits,
  GatewayOpcodes as Op,
} from "discord-api-types/v10";
import type { WebSocket } from "ws";
import { z } from "zod";
import { readJson } from "./json.ts";
import { guildJson, userJson } from "./wire.ts";
import { botUser, type World } from "./world.ts";

const heartbeatMs = 41_250;
const eventsKept = 256;
const loginsPerDay = 1000;
const dayMs = 86_400_000;
/** A client that closes with one of these gives up its session. */
const farewellCodes = [1000, 1001];

const packet = z.discriminatedUnion("op", [
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
  z.object({
    op: z.literal(Op.Identify),
    d: z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) }),
  }),
  z.object({
    op: z.literal(Op.Resume),
    d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }),
  }),
]);

type Packet = z.infer<typeof packet>;
type Shard = readonly [id: number, count: number];

interface Session {
  readonly id: string;
  readonly shard: Shard;
  /** The latest events as they were sent, to repeat after a resume. */
  readonly recent: string[];
  sequence: number;
  socket: WebSocket | null;
}

function serves([id, count]: Shard, guildId: string | null): boolean {
  return Number((BigInt(guildId ?? 0) >> 22n) % BigInt(count)) === id;
}

export class Gateway {
  readonly url: string;
  /** How many times a shard has identified. */
  logins = 0;
  readonly #world: World;
  readonly #sessions = new Set<Session>();
  #isDown = false;
  #loginsLeft: number;
  #loginsResetAt: number;
  #stall: { readonly shard: number; readonly held: (() => void)[] } | null = null;
  /** How many connections have been turned away in outages. */
  turnedAway = 0;

  constructor(world: World) {
    this.#world = world;
    this.#loginsLeft = world.settings.logins;
    this.#loginsResetAt = Date.now() + world.settings.loginsResetMs;
    this.url = `${world.origin.replace("http", "ws")}/gateway`;
  }

  /** How many shards are logged in right now. */
  get connections(): number {
    return [...this.#sessions].filter(({ socket }) => socket).length;
  }

  loginLimit(): APIGatewaySessionStartLimit {
    const now = Date.now();
    if (now >= this.#loginsResetAt) [this.#loginsLeft, this.#loginsResetAt] = [loginsPerDay, now + dayMs];
    return {
      total: loginsPerDay,
      remaining: this.#loginsLeft,
      reset_after: this.#loginsResetAt - now,
      max_concurrency: 16,
    };
  }

  /** As another program with the same token would. */
  spendLogins(count: number): void {
    this.#loginsLeft -= count;
  }

  /** Makes every shard log in anew, as Discord does when it cannot resume a session. */
  invalidateSessions(): void {
    for (const { socket } of this.#sessions)
      socket?.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    this.#sessions.clear();
  }

  accept(socket: WebSocket): void {
    socket.on("message", (data) => this.#receive(socket, readJson(packet, String(data))));
    socket.on("close", (code) => this.#detach(socket, code));
    socket.on("error", () => socket.terminate());
    if (!this.#isDown) socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: heartbeatMs } }));
    else {
      this.turnedAway++;
      socket.close(Close.UnknownError);
    }
  }

  /** Sends to every session of the server's shard, and says whether there was one. */
  dispatch(guildId: string | null, event: string, data: object): boolean {
    const sessions = [...this.#sessions].filter(({ shard }) => serves(shard, guildId));
    for (const session of sessions) this.#send(session, event, data);
    return sessions.length > 0;
  }

  /** Closes every connection with a code, or with none cuts it as a broken network would. */
  disconnect(code?: number): void {
    for (const { socket } of this.#sessions) {
      if (!socket) continue;
      this.#detach(socket, code);
      if (code === undefined) socket.terminate();
      else socket.close(code);
    }
  }

  /** Takes no connection until the function that it returns is called. What is missed is replayed on a resume. */
  outage(): () => void {
    this.#isDown = true;
    this.disconnect(Close.UnknownError);
    return () => {
      this.#isDown = false;
    };
  }

  /** Holds a shard's events, its `READY` too, on an open connection until the function that it returns is called. */
  stall(shard = 0): () => void {
    const held: (() => void)[] = [];
    this.#stall = { shard, held };
    return () => {
      this.#stall = null;
      for (const send of held) send();
    };
  }

  /** Resolves once the bot has read all that was sent to it. */
  async delivered(): Promise<void> {
    for (const { socket } of this.#sessions) {
      socket?.ping();
      if (socket) await once(socket, "pong");
    }
  }

  #receive(socket: WebSocket, received: Packet | undefined): void {
    if (!received) this.#refuse(socket, Close.DecodeError, "Error while decoding payload");
    else if ("d" in received && received.d.token !== this.#world.settings.token) {
      this.#refuse(socket, Close.AuthenticationFailed, "Authentication failed");
    } else if (received.op === Op.Identify) this.#identify(socket, received.d.shard, received.d.intents);
    else if (received.op === Op.Resume) this.#resume(socket, received.d.session_id, received.d.seq);
    else if (received.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
  }

  #identify(socket: WebSocket, shard: Shard, intents: number): void {
    if (shard[0] < 0 || shard[0] >= shard[1]) {
      this.#refuse(socket, Close.InvalidShard, "Invalid shard");
      return;
    }
    if (this.loginLimit().remaining === 0) {
      this.#world.settings.token = randomUUID();
      this.disconnect(Close.AuthenticationFailed);
      this.#refuse(socket, Close.AuthenticationFailed, "The day's logins ran out, and the token was reset");
      return;
    }
    this.#loginsLeft--;
    for (const old of this.#sessions)
      if (!old.socket && old.shard[0] === shard[0]) this.#sessions.delete(old);
    const session: Session = { id: randomUUID(), shard, recent: [], sequence: 0, socket };
    const guilds = this.#world.settings.guilds.filter(({ id }) => serves(shard, id));
    this.#sessions.add(session);
    this.logins++;
    this.#send(session, "READY", {
      v: 10,
      user: userJson(botUser),
      application: { id: botUser.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard,
    });
    if (intents & GatewayIntentBits.Guilds) {
      for (const guild of guilds) this.#send(session, "GUILD_CREATE", guildJson(guild));
    }
    this.#world.events.emit("status");
  }

  #resume(socket: WebSocket, sessionId: string, lastSeen: number): void {
    const session = [...this.#sessions].find(({ id }) => id === sessionId);
    if (!session || session.sequence - lastSeen > session.recent.length) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    session.socket = socket;
    const seen = session.recent.length - (session.sequence - lastSeen);
    for (const missed of session.recent.slice(seen)) socket.send(missed);
    this.#send(session, "RESUMED", {});
    this.#world.events.emit("status");
  }

  #send(session: Session, event: string, data: object): void {
    const text = JSON.stringify({ op: Op.Dispatch, t: event, s: ++session.sequence, d: data });
    if (session.recent.push(text) > eventsKept) session.recent.shift();
    const { latencyMs } = this.#world.settings;
    const { socket } = session;
    if (this.#stall?.shard === session.shard[0]) this.#stall.held.push(() => socket?.send(text));
    else if (latencyMs > 0) setTimeout(() => socket?.send(text), latencyMs);
    else socket?.send(text);
  }

  #detach(socket: WebSocket, code: number | undefined): void {
    const session = [...this.#sessions].find((it) => it.socket === socket);
    if (!session) return;
    session.socket = null;
    if (code !== undefined && farewellCodes.includes(code)) this.#sessions.delete(session);
    this.#world.events.emit("status");
  }

  #refuse(socket: WebSocket, code: Close, reason: string): void {
    this.#world.report({ reason: `Gateway: ${reason}`, status: null, code, interactionId: null });
    socket.close(code, reason);
  }
}
