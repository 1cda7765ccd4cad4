import { yieldToEventLoop } from "../../common/yield.ts";
import type { Actor } from "../actor.ts";

/** A step that takes less than this is not worth a pause. */
const longStepMs = 2;

/**
 * Runs one step of a long read of a server's leaderboards. Its steps run one at a time with pauses between,
 * however many players ask, so that a click waits for one step at most. A step must not start another.
 */
export function readStep<Result>(
  { backend, guildId }: Pick<Actor, "backend" | "guildId">,
  work: () => Promise<Result>,
): Promise<Result> {
  return backend.longReads.run(`leaderboards/${guildId}`, async () => {
    const began = performance.now();
    const result = await work();
    if (performance.now() - began > longStepMs) await yieldToEventLoop();
    return result;
  });
}
