import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { KeyedQueue } from "./keyed-queue.ts";

const turnsInPause = 3;
const pauses = new KeyedQueue();

/**
 * A pause between the steps of a long job. A click takes several turns of the event loop, and would otherwise
 * wait for a step in each. Jobs with the same `queue` pause in turn, or two of them would fill each other's pauses.
 */
export function yieldToEventLoop(queue = "long jobs"): Promise<void> {
  return pauses.run(queue, async () => {
    // The step that the pause before lets go has run by the end of its turn.
    await setImmediate();
    // One longer sleep could be over after the first turn of a slow click.
    for (let turn = 0; turn < turnsInPause; turn++) await sleep(1);
  });
}
