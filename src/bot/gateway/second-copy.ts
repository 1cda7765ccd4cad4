import type { Logger } from "pino";

/** One or two can follow a retry after Discord's own error. */
const suspiciousCount = 3;
const windowMs = 600_000;

/** Returns what to call for each interaction that was already answered. It logs at most once in ten minutes. */
export function secondCopyAlarm(logger: Logger, now: () => number): () => void {
  let since = Number.NEGATIVE_INFINITY;
  let count = 0;
  return () => {
    if (now() - since > windowMs) [since, count] = [now(), 0];
    if (++count !== suspiciousCount) return;
    logger.warn(
      "Interactions keep being answered before this process answers them (error 40060). Another copy of the bot " +
        "is probably running with this DISCORD_TOKEN. Stop it, or reset the token if you cannot find it",
    );
  };
}
