import { REST, type RESTOptions } from "discord.js";

/**
 * For requests made with an interaction's token. Discord leaves them out of its 50 a second, but the library does
 * not, so they go apart from the client's own. Each route's own limit is still obeyed.
 */
export interface TokenRest {
  /** For answers and edits, which do no harm if they arrive twice. */
  readonly retrying: REST;
  /** For follow-ups: one that got a 5xx or no response may have been posted all the same. */
  readonly once: REST;
}

/** The library keeps a queue for every token until it sweeps. */
const handlerSweepInterval = 60_000;

export function createTokenRest(options: Partial<RESTOptions>): TokenRest {
  const unlimited = { ...options, globalRequestsPerSecond: Number.POSITIVE_INFINITY, handlerSweepInterval };
  return { retrying: new REST(unlimited), once: new REST({ ...unlimited, retries: 0 }) };
}
