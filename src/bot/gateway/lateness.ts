/** Discord takes an answer for this long after it made the interaction. */
export const answerWithinMs = 3000;
/** A delay under this is the network's, or the two clocks' drift. */
const usualDelayMs = 1000;
/** Interactions must be this far apart before their ids' timestamps are compared with our clock. */
const sameMomentMs = 5;

export interface Delay {
  /** How much of the time for an answer seems to be used up. */
  readonly delayMs: number;
  /** Certainly too late to answer. If a long delay is only suspected, a deferral asks Discord. */
  readonly isDead: boolean;
  /** To be called if Discord takes a deferral. */
  provedInTime(): void;
}

/**
 * Tells how long interactions were on their way. An id holds the time by Discord's clock, which is never compared
 * with this machine's directly: the difference between them is learnt from the interactions that come on time.
 */
export class Lateness {
  #offset: number | null = null;
  #last = { madeAt: Number.NaN, delayMs: 0 };
  /** Whether the ids' clock keeps pace with ours. Behind a proxy or a stand-in it may not. */
  #keepsPace: boolean | null = null;

  /** `awayMs` is given for one that is replayed after the gateway was away for so long. */
  judge(madeAt: number, arrivedAt: number, awayMs: number | null): Delay {
    const lag = arrivedAt - madeAt;
    const isFirst = this.#offset === null;
    const drift = lag - (this.#offset ?? lag);
    const step = madeAt - this.#last.madeAt;
    const isSameMoment = step >= 0 && step <= sameMomentMs;
    if (step > sameMomentMs && Math.abs(drift) < Math.min(step / 4, usualDelayMs)) this.#keepsPace = true;

    const isIdUsable = !isSameMoment && this.#keepsPace !== false;
    const measured = isIdUsable && drift >= usualDelayMs ? drift : 0;
    const byId = isSameMoment ? this.#last.delayMs : measured;
    // A connection can be dead long before that is noticed, so with nothing to go by, any replay is suspect.
    const byOutage = awayMs === null ? 0 : isFirst ? answerWithinMs : isIdUsable ? 0 : awayMs;
    const delayMs = Math.max(byId, byOutage);
    const last = { madeAt, delayMs: byId };
    this.#last = last;
    if (delayMs === 0) this.#offset = lag;

    return {
      delayMs,
      isDead: awayMs !== null && this.#keepsPace === true && measured >= answerWithinMs,
      provedInTime: () => {
        if (delayMs === 0) return;
        this.#offset = lag;
        last.delayMs = 0;
        if (byId >= answerWithinMs) this.#keepsPace = false;
      },
    };
  }
}
