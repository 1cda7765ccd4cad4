import { setTimeout as sleep } from "node:timers/promises";
import type { APIGatewaySessionStartLimit } from "discord.js";
import type { Logger } from "pino";

/** Logins that are held in reserve, as other processes may be logging in at the same moment. */
export const spareLogins = 10;
/** A wait is cut into parts, as the operator may have reset the token or stopped another copy. */
const longestPauseMs = 60_000;

/** When these shards last logged in while logins were scarce. It has to outlive the process. */
export interface LoginRecord {
  read(): Promise<number>;
  write(time: number): Promise<void>;
}

export interface LoginBudget {
  readonly limit: APIGatewaySessionStartLimit;
  /** The logins that are about to be used. */
  readonly needed: number;
  /** In all processes, which share the limit. */
  readonly shardCount: number;
}

/**
 * Discord resets the token of a bot that runs out of logins. Once half are gone, the rest are spread over the time
 * until more come. So a crash loop slows to a start in about three minutes, and never locks the bot out for the day.
 */
export function loginDelayMs({ limit, needed, shardCount }: LoginBudget, sinceLastMs: number): number {
  // A proxy may leave these out, and then there is nothing to wait for.
  if (![limit.remaining, limit.reset_after].every(Number.isFinite)) return 0;
  const usable = limit.remaining - spareLogins;
  if (usable < needed) return Math.max(limit.reset_after, 1000);
  return isScarce(limit) ? Math.max(0, (limit.reset_after * shardCount) / usable - sinceLastMs) : 0;
}

function isScarce({ remaining, total }: APIGatewaySessionStartLimit): boolean {
  return remaining < total / 2;
}

export async function waitForLogins(
  readBudget: () => Promise<LoginBudget>,
  record: LoginRecord,
  logger: Logger,
  signal?: AbortSignal,
): Promise<void> {
  for (let hasWarned = false; ; hasWarned = true) {
    const budget = await readBudget();
    if (!isScarce(budget.limit) && loginDelayMs(budget, 0) === 0) return;
    // The spare logins protect the token even if the database is out of reach.
    const last = await record.read().catch(() => 0);
    const delayMs = loginDelayMs(budget, Math.abs(Date.now() - last));
    if (delayMs === 0) return record.write(Date.now()).catch(() => {});
    if (!hasWarned) {
      const { remaining, total } = budget.limit;
      logger.warn(
        `Only ${remaining} of ${total} logins are left today, and Discord resets the token when they run out. ` +
          `Waiting ${Math.ceil(delayMs / 60_000)} min to log in. Find out what keeps restarting the bot`,
      );
    }
    await sleep(Math.min(delayMs, longestPauseMs), null, { signal });
  }
}
