import type { Launch } from "../../services/sign-in/index.ts";
import { closeCodes } from "../protocol/close-codes.ts";
import type { CommonAnswers, Viewer } from "../protocol/common.ts";
import type {
  Conflict,
  Hello,
  JoinForm,
  Ping,
  Refused,
  Request,
  RpcResponse,
  ServerMessage,
  Update,
  Welcome,
} from "../protocol/messages.ts";
import type { ShownGame } from "../protocol/shown.ts";
import type { Calls } from "./games.ts";
import { Heartbeat } from "./heartbeat.ts";
import { loadOutbox, saveOutbox } from "./outbox.ts";
import type { ActivityProblem } from "./sign-in/activity-credentials.ts";
import type { CredentialStore } from "./sign-in/credentials.ts";

export type Call = <Name extends keyof Calls>(
  name: Name,
  input: Calls[Name]["input"],
) => Promise<Calls[Name]["answer"]>;

export class RefusedError extends Error {
  constructor(readonly refused: Refused) {
    super(refused.text);
  }
}

export interface ConnectionState {
  readonly status: "connecting" | "online" | "offline" | "replaced" | "signed-out";
  /** While the player is asked whether the link or the stored session is theirs. */
  readonly conflict?: Conflict | undefined;
  /** While someone with a guest link is asked for their name. */
  readonly joinForm?: JoinForm | undefined;
  readonly activityProblem?: ActivityProblem | undefined;
  /** The player's latest press of Open in Discord. */
  readonly launch?: Launch;
  /** The first welcome that the server sent. */
  readonly welcome: Welcome | null;
  readonly viewer: Viewer | null;
  /** The game that the server keeps this page up to date with. */
  readonly shown: ShownGame | null;
  /** Oldest first. A request leaves in the same change that brings its outcome, so a page can show it until then. */
  readonly unanswered: readonly Request[];
  /** The server answers, but cannot use its database. True through the retries, until one gets an answer. */
  readonly isDatabaseDown: boolean;
  /** A move that was kept over a reload could not be played. */
  readonly hasLostMoves: boolean;
}

const retryMs = { first: 200, longest: 3000 };

function wasTurnedDown(answer: RpcResponse): boolean {
  return "refused" in answer || (Array.isArray(answer.value) && answer.value[0]?.type === "stale");
}

/** The socket. Requests never wait for each other, and those that a disconnection leaves unanswered are sent again. */
export class ServerSocket {
  state: ConnectionState = {
    status: "connecting",
    welcome: null,
    viewer: null,
    shown: null,
    unanswered: [],
    isDatabaseDown: false,
    hasLostMoves: false,
  };
  onChange: (state: ConnectionState) => void = () => {};

  readonly #tab = crypto.randomUUID();
  readonly #waiting = new Map<number, { resolve(value: never): void; reject(error: Error): void }>();
  readonly #heartbeat = new Heartbeat(
    () => this.#send({ type: "ping" }),
    () => this.cut(),
  );
  /** Requests from before a reload. They wait until the welcome shows that the player is the same. */
  #outbox = loadOutbox();
  #socket: WebSocket | null = null;
  #requests = this.#outbox?.requests.at(-1)?.n ?? 0;
  #failures = 0;
  #retryTimer = 0;
  #isFollowing = false;
  #clockOffset = Number.NEGATIVE_INFINITY;

  constructor(readonly credentials: CredentialStore) {}

  /** By the server's clock. */
  readonly now = (): number => performance.now() + this.#clockOffset;

  readonly call: Call = (name, input) =>
    new Promise((resolve, reject) => {
      const request = { n: ++this.#requests, name, input };
      this.#waiting.set(request.n, { resolve, reject });
      if (this.state.status === "online") {
        this.#send(request);
        this.#heartbeat.requestSent();
      }
      this.#set({ unanswered: [...this.state.unanswered, request] });
    });

  connect(): void {
    this.#hangUp();
    const { pass } = this.credentials;
    if (!pass) {
      if (this.credentials.renew) void this.#renewPass();
      else this.#set({ status: "signed-out" });
      return;
    }
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => {
      this.#send({ pass, tab: this.#tab });
      this.credentials.sent?.();
      this.#heartbeat.ping();
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.cut(code);
    this.#socket = socket;
    this.#heartbeat.connecting();
  }

  cut(code?: number): void {
    this.#hangUp();
    if (code === closeCodes.signedOut) {
      this.credentials.refuse();
      this.#set({ status: "connecting" });
      this.connect();
    } else if (code === closeCodes.replaced) this.#set({ status: "replaced" });
    else if (code === closeCodes.malformed && this.state.welcome) {
      // This page is older than the server. A request is kept over one such reload only, as it may be the cause.
      this.#set({ unanswered: this.state.unanswered.filter(({ tab }) => !tab) });
      location.reload();
    } else {
      const pause = Math.min(retryMs.first * 2 ** this.#failures++, retryMs.longest);
      // Spread out, so that a restarted server is not met by every page at once.
      this.#retryTimer = window.setTimeout(() => this.connect(), pause * (0.5 + Math.random()));
      this.#set({ status: "offline", isDatabaseDown: code === closeCodes.noDatabase });
    }
  }

  choose(choice: "link" | "session"): void {
    this.credentials.choose?.(choice);
    this.#set({ conflict: undefined });
    this.connect();
  }

  joinAsGuest(name: string): void {
    this.credentials.nameGuest?.(name);
    this.connect();
  }

  readonly signOut = async (): Promise<void> => {
    this.credentials.signOut?.();
    await this.call("common/signOut", {});
    this.cut(closeCodes.signedOut);
  };

  async #renewPass(): Promise<void> {
    const isRenewed = await this.credentials.renew?.((activityProblem) => {
      // Only the player leads on from a problem: the timers reconnect a page that is offline.
      const status = activityProblem ? "signed-out" : this.#failures > 0 ? "offline" : "connecting";
      this.#set({ activityProblem, status });
    });
    if (isRenewed) this.connect();
  }

  #hangUp(): void {
    clearTimeout(this.#retryTimer);
    this.#heartbeat.stop();
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#isFollowing = false;
  }

  #send(message: Hello | Request | Ping): void {
    this.#socket?.send(JSON.stringify(message));
  }

  #receive(message: ServerMessage): void {
    if (message.type === "conflict" || message.type === "join-form") {
      this.#hangUp();
      this.#set({ status: "connecting", [message.type === "conflict" ? "conflict" : "joinForm"]: message });
      return;
    }
    // The message with the least delay gives the best estimate of the server's clock. One that is far behind means that the server's clock was set.
    const offset = message.now - performance.now();
    if (offset > this.#clockOffset || offset < this.#clockOffset - 2000) this.#clockOffset = offset;
    if (message.type === "welcome") this.#welcome(message);
    else if (message.type === "update") this.#update(message);
    else if (message.type === "launch") this.#set({ launch: message.launch });
    else this.#heartbeat.pongReceived();

    const { status, shown, unanswered } = this.state;
    this.#heartbeat.messageReceived(status !== "online" || unanswered.length > 0);
    // Only now, as a request that was sent again may have led to another game.
    if (status === "online" && unanswered.length === 0 && shown && !this.#isFollowing) {
      this.#isFollowing = true;
      this.call("common/open", { game: shown.game, id: shown.id }).catch(() => this.#set({ shown: null }));
    }
  }

  #welcome(welcome: Welcome): void {
    this.credentials.accept(welcome);
    const kept = this.#outbox?.playerKey === welcome.playerKey ? this.#outbox.requests : [];
    this.#outbox = null;
    const unanswered = [...kept, ...this.state.unanswered];
    for (const request of unanswered) this.#send(request);
    this.#set({
      status: "online",
      joinForm: undefined,
      viewer: welcome.viewer,
      welcome: this.state.welcome ?? welcome,
      unanswered,
      isDatabaseDown: this.state.isDatabaseDown && unanswered.length > 0,
    });
  }

  #update({ shown, onlookers, answers }: Update): void {
    const next = { ...this.state, ...(shown !== undefined && { shown }), isDatabaseDown: false };
    if (onlookers !== undefined && next.shown) next.shown = { ...next.shown, onlookers };
    this.#failures = 0;
    this.#isFollowing ||= shown !== undefined;
    for (const answer of answers) {
      const { name, tab } = next.unanswered.find(({ n }) => n === answer.n) ?? {};
      // Nothing waits for the answer to a request from before a reload.
      if (tab && wasTurnedDown(answer)) next.hasLostMoves = true;
      if ("refused" in answer) this.#waiting.get(answer.n)?.reject(new RefusedError(answer.refused));
      else {
        if (name === "common/settings") next.viewer = answer.value as Viewer;
        const foundNone = name === "common/open" && !(answer.value as CommonAnswers["open"]).id;
        if (name === "common/close" || foundNone) next.shown = shown ?? null;
        this.#waiting.get(answer.n)?.resolve(answer.value as never);
      }
      this.#waiting.delete(answer.n);
    }
    this.#set({ ...next, unanswered: next.unanswered.filter(({ n }) => !answers.some((it) => it.n === n)) });
  }

  #set(change: Partial<ConnectionState>): void {
    this.state = { ...this.state, ...change };
    const { welcome, unanswered } = this.state;
    if (welcome && change.unanswered) saveOutbox(welcome.playerKey, this.#tab, unanswered);
    this.onChange(this.state);
  }
}
