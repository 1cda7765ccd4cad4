/** How long the server may be silent before it is pinged. */
const silenceMs = { waitingForAnswer: 1000, idle: 6000 };
/** How long a pong may take: twice what the last one took, within these bounds. */
const timeoutMs = { shortest: 1500, longest: 10_000 };

/**
 * Notices a dead connection, which a browser can take for open for minutes. The server answers a ping without
 * its database or its workers, so a slow answer is not mistaken for a dead connection.
 */
export class Heartbeat {
  readonly #sendPing: () => void;
  readonly #onDead: () => void;
  #timer = 0;
  #isIdle = false;
  #pingedAt = 0;
  #timeoutMs = timeoutMs.longest;

  constructor(sendPing: () => void, onDead: () => void) {
    this.#sendPing = sendPing;
    this.#onDead = onDead;
  }

  /** For a new socket, whose speed is not known yet. */
  connecting(): void {
    this.#timeoutMs = timeoutMs.longest;
    this.#after(this.#timeoutMs, this.#onDead);
  }

  ping(): void {
    this.#pingedAt = performance.now();
    this.#sendPing();
    this.#after(this.#timeoutMs, this.#onDead);
  }

  pongReceived(): void {
    const roundTripMs = performance.now() - this.#pingedAt;
    this.#timeoutMs = Math.min(Math.max(2 * roundTripMs, timeoutMs.shortest), timeoutMs.longest);
  }

  /** Any message shows that the connection is alive. */
  messageReceived(isWaitingForAnswer: boolean): void {
    this.#after(isWaitingForAnswer ? silenceMs.waitingForAnswer : silenceMs.idle, () => this.ping());
    this.#isIdle = !isWaitingForAnswer;
  }

  /** Only the first request starts the wait, so that more clicks do not put the ping off. */
  requestSent(): void {
    if (this.#isIdle) this.#after(silenceMs.waitingForAnswer, () => this.ping());
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#isIdle = false;
  }

  #after(ms: number, action: () => void): void {
    this.stop();
    this.#timer = window.setTimeout(action, ms);
  }
}
