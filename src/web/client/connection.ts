import { closeCodes } from "../protocol/close-codes.ts";
import type { CommonAnswers, Viewer } from "../protocol/common.ts";
import type { Hello, Refused, Request, ServerMessage, Update, Welcome } from "../protocol/messages.ts";
import type { ShownGame } from "../protocol/shown.ts";
import type { Calls } from "./games.ts";
import type { Passes } from "./passes.ts";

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
  /** The first one. */
  readonly welcome: Welcome | null;
  readonly viewer: Viewer | null;
  /** The game that the server keeps this page up to date with. */
  readonly shown: ShownGame | null;
  /** Oldest first. A request leaves in the same change that brings its outcome, so a page can show it until then. */
  readonly unanswered: readonly Request[];
}

const retryMs = { first: 200, longest: 3000 };
/** A cut line can look open for minutes. Starting over is safe, as nothing is played twice. */
const longestSilenceMs = 10_000;

/** The socket. Requests never wait for each other, and those that a cut leaves unanswered are sent again. */
export class Connection {
  state: ConnectionState = { status: "connecting", welcome: null, viewer: null, shown: null, unanswered: [] };
  onChange: (state: ConnectionState) => void = () => {};

  readonly #tab = crypto.randomUUID();
  readonly #waiting = new Map<number, { resolve(value: never): void; reject(error: Error): void }>();
  #socket: WebSocket | null = null;
  #requests = 0;
  #failures = 0;
  #timer = 0;
  #isFollowing = false;
  #clockOffset = Number.NEGATIVE_INFINITY;

  constructor(readonly passes: Passes) {}

  /** By the server's clock. */
  readonly now = (): number => performance.now() + this.#clockOffset;

  readonly call: Call = (name, input) =>
    new Promise((resolve, reject) => {
      const request = { n: ++this.#requests, name, input };
      this.#waiting.set(request.n, { resolve, reject });
      if (this.state.status === "online") {
        this.#socket?.send(JSON.stringify(request));
        if (this.state.unanswered.length === 0) this.#after(longestSilenceMs, () => this.cut());
      }
      this.#set({ unanswered: [...this.state.unanswered, request] });
    });

  connect(): void {
    this.#hangUp();
    const { pass } = this.passes;
    if (!pass) {
      this.#set({ status: "signed-out" });
      return;
    }
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => socket.send(JSON.stringify({ pass, tab: this.#tab } satisfies Hello));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.cut(code);
    this.#socket = socket;
    this.#after(longestSilenceMs, () => this.cut());
  }

  cut(code?: number): void {
    this.#hangUp();
    if (code === closeCodes.signedOut) {
      this.passes.refuse();
      this.#set({ status: "connecting" });
      this.connect();
    } else if (code === closeCodes.replaced) this.#set({ status: "replaced" });
    // This page is older than the server, and sending the same again would not help.
    else if (code === closeCodes.malformed && this.state.welcome) location.reload();
    else {
      const pause = Math.min(retryMs.first * 2 ** this.#failures++, retryMs.longest);
      // Spread out, so that a restarted server is not met by every page at once.
      this.#after(pause * (0.5 + Math.random()), () => this.connect());
      this.#set({ status: "offline" });
    }
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#isFollowing = false;
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, ms);
  }

  #receive(message: ServerMessage): void {
    // The quickest message tells the time best. One that is far behind means that the server's clock was set.
    const offset = message.now - performance.now();
    if (offset > this.#clockOffset || offset < this.#clockOffset - 2000) this.#clockOffset = offset;
    if (message.type === "welcome") this.#welcome(message);
    else this.#update(message);

    const { shown, unanswered } = this.state;
    if (unanswered.length > 0) this.#after(longestSilenceMs, () => this.cut());
    else clearTimeout(this.#timer);
    // Only now, as a request that was sent again may have led to another game.
    if (unanswered.length === 0 && shown && !this.#isFollowing) {
      this.#isFollowing = true;
      this.call("common/open", { game: shown.game, id: shown.id }).catch(() => this.#set({ shown: null }));
    }
  }

  #welcome(welcome: Welcome): void {
    this.passes.accept(welcome);
    for (const request of this.state.unanswered) this.#socket?.send(JSON.stringify(request));
    this.#set({ status: "online", viewer: welcome.viewer, welcome: this.state.welcome ?? welcome });
  }

  #update({ shown, answers }: Update): void {
    const next = { ...this.state, ...(shown && { shown }) };
    this.#failures = 0;
    this.#isFollowing ||= shown !== undefined;
    for (const answer of answers) {
      const name = next.unanswered.find(({ n }) => n === answer.n)?.name;
      if ("refused" in answer) this.#waiting.get(answer.n)?.reject(new RefusedError(answer.refused));
      else {
        if (name === "common/settings") next.viewer = answer.value as Viewer;
        const foundNone = name === "common/open" && !(answer.value as CommonAnswers["open"]).id;
        if (name === "common/close" || foundNone) next.shown = shown ?? null;
        this.#waiting.get(answer.n)?.resolve(answer.value as never);
      }
      this.#waiting.delete(answer.n);
    }
    this.#set({ ...next, unanswered: next.unanswered.filter(({ n }) => this.#waiting.has(n)) });
  }

  #set(change: Partial<ConnectionState>): void {
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }
}
