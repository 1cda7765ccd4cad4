import { setTimeout as sleep } from "node:timers/promises";
import { DefaultRestOptions, DefaultUserAgent } from "discord.js";
import { z } from "zod";

const timeoutMs = 5000;
const mostTries = 3;
const pauseAfterFaultMs = 250;
/** A longer wait is left to the page, which comes back by itself. */
const longestWaitMs = 3000;
/** Discord bans an address for 10,000 refusals in ten minutes. Past a burst of 300, a route risks five 429s a second. */
const refusalBudget = { msEach: 200, burstMs: 60_000 };

const limitSchema = z.object({ retry_after: z.number() });

interface Request extends Pick<RequestInit, "method" | "body"> {
  readonly authorization?: string;
  /** After a 5xx or a time-out it may have taken effect, and must not be sent again. */
  readonly worksOnce?: boolean;
}

interface Answer {
  readonly status: number;
  readonly body: unknown;
}

/**
 * One of Discord's routes. discord.js sends a route's requests one after another, so a crowd would sign in one by one.
 * These go together, and all wait after a 429.
 */
export class DiscordRoute {
  readonly #base: string;
  #pausedUntil = 0;
  #budgetSpentUntil = 0;

  constructor(apiUrl: string | null) {
    this.#base = `${apiUrl ?? DefaultRestOptions.api}/v${DefaultRestOptions.version}`;
  }

  /** Gives any answer but a 429 or a 5xx, or null if Discord has no other to give just now. */
  async send(path: string, { authorization, worksOnce, ...init }: Request): Promise<Answer | null> {
    const headers = { "user-agent": DefaultUserAgent, ...(authorization && { authorization }) };
    for (let tries = 1; tries <= mostTries; tries++) {
      if (!(await this.#waitOutPause())) return null;
      const signal = AbortSignal.timeout(timeoutMs);
      const response = await fetch(this.#base + path, { ...init, headers, signal }).catch(() => null);
      const body: unknown = await response?.json().catch(() => null);
      if (response?.status === 429) this.#pause(response, body);
      else if (response && response.status < 500 && (body || !response.ok))
        return { status: response.status, body };
      else if (worksOnce || signal.aborted) return null;
      else await sleep(pauseAfterFaultMs * tries);
    }
    return null;
  }

  #pause({ headers }: Response, body: unknown): void {
    // A 429 from Cloudflare has only the header.
    const seconds =
      limitSchema.safeParse(body).data?.retry_after ?? (Number(headers.get("retry-after")) || 1);
    const now = performance.now();
    this.#budgetSpentUntil = Math.max(this.#budgetSpentUntil, now) + refusalBudget.msEach;
    const withinBudgetAt = this.#budgetSpentUntil - refusalBudget.burstMs;
    this.#pausedUntil = Math.max(this.#pausedUntil, now + 1000 * seconds, withinBudgetAt);
  }

  /** False if the pause is too long to wait for. */
  async #waitOutPause(): Promise<boolean> {
    const latest = performance.now() + longestWaitMs;
    while (this.#pausedUntil > performance.now()) {
      if (this.#pausedUntil > latest) return false;
      await sleep(this.#pausedUntil - performance.now());
    }
    return true;
  }
}
