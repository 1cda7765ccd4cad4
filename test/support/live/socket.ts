import { randomUUID } from "node:crypto";
import { WebSocket } from "ws";

/** Thrown by `ask` for a request that was refused. */
class Refused extends Error {
  constructor(readonly refused) {
    super(refused.reason.code);
  }
}

/** What a page does on the socket, without a browser. */
export class PageSocket {
  /** Every message from the server, as it was sent. */
  readonly received: string[] = [];
  /** Resolves to the close code. */
  readonly closed: Promise<number>;
  readonly socket: WebSocket;
  welcome;
  /** The game that it follows, as it was last sent. */
  shown;
  /** The presses of Open in Discord that it was told of. */
  readonly launches = [];
  #answers = new Map();
  #wakers: (() => void)[] = [];
  #code: number | undefined;

  /** `n` is the number of the tab's last request. */
  constructor(
    readonly url: string,
    readonly tab = randomUUID().slice(0, 8),
    public n = 0,
    origin = new URL(url).origin,
    ca?: Buffer,
    headers: Record<string, string> = {},
  ) {
    this.socket = new WebSocket(new URL("socket", url.replace(/^http/, "ws")), { origin, ca, headers });
    this.socket.on("error", () => null);
    this.socket.on("open", () => this.#wake());
    this.socket.on("message", (data) => this.#receive(String(data)));
    this.closed = new Promise((resolve) =>
      this.socket.on("close", (code) => {
        this.#code = code;
        resolve(code);
        this.#wake();
      }),
    );
  }

  /** Throws `Closed with CODE` if the pass is no good. */
  async signIn(pass: object): Promise<this> {
    await this.opened();
    this.socket.send(JSON.stringify({ pass, tab: this.tab }));
    await this.until(() => this.welcome);
    return this;
  }

  opened(): Promise<unknown> {
    return this.until(() => this.socket.readyState === WebSocket.OPEN);
  }

  /** Sends a request without waiting, and gives its number. */
  send(name: string, input: unknown = {}, n = ++this.n): number {
    this.socket.send(JSON.stringify({ n, name, input }));
    return n;
  }

  async answerTo(n: number) {
    const answer = await this.until(() => this.#answers.get(n));
    this.#answers.delete(n);
    if (answer.refused) throw new Refused(answer.refused);
    return answer.value;
  }

  ask(name: string, input?: unknown) {
    return this.answerTo(this.send(name, input));
  }

  /** Waits for messages until the condition holds, and gives its value. */
  async until<Value>(condition: (page: this) => Value): Promise<NonNullable<Value>> {
    for (;;) {
      const value = condition(this);
      if (value) return value;
      if (this.#code !== undefined) throw new Error(`Closed with ${this.#code}`);
      await new Promise<void>((wake) => this.#wakers.push(wake));
    }
  }

  /** The same tab on a new connection, after a cut. It follows no game yet. */
  reconnect(url = this.url): Promise<PageSocket> {
    this.socket.terminate();
    return new PageSocket(url, this.tab, this.n).signIn({ session: this.welcome.session });
  }

  #receive(text: string): void {
    const message = JSON.parse(text);
    this.received.push(text);
    if (message.type === "welcome") this.welcome = message;
    if (message.type === "launch") this.launches.push(message.launch);
    if (message.shown !== undefined) this.shown = message.shown;
    if (message.onlookers !== undefined) this.shown = { ...this.shown, onlookers: message.onlookers };
    for (const answer of message.answers ?? []) this.#answers.set(answer.n, answer);
    this.#wake();
  }

  #wake(): void {
    for (const wake of this.#wakers.splice(0)) wake();
  }
}
