import { yieldToEventLoop } from "../../common/yield.ts";
import type { Actor } from "../actor.ts";

/** Less work than this is not worth a pause. Short steps add up, or a crowd's would run with none. */
const pauseAfterMs = 2;
let sincePauseMs = 0;

/**
 * Runs one step of a long read of a server's leaderboards. Its steps run one at a time with pauses between,
 * however many players ask, so that a click waits for one long step at most. A step must not start another.
 */
export function readStep<Result>(
  { backend, guildId }: Pick<Actor, "backend" | "guildId">,
  work: () => Promise<Result>,
): Promise<Result> {
  return backend.longReads.run(`leaderboards/${guildId}`, async () => {
    const began = performance.now();
    const result = await work();
    sincePauseMs += performance.now() - began;
    if (sincePauseMs > pauseAfterMs) {
      await yieldToEventLoop();
      sincePauseMs = 0;
    }
    return result;
  });
}
