import { readdirSync } from "node:fs";
import { constants, getPriority, setPriority } from "node:os";
import { setFlagsFromString } from "node:v8";
import type { Workers } from "../workers/pool.ts";

// What suits Node to a small server. docs/benchmarks.md has the figures.

/** Any more, and thinking would all but stop beside other programs that keep every core busy. */
const niceness = 10;

export function tuneCollector(): void {
  // Where memory is plentiful, V8 would let the heap grow to four times what is alive in it.
  setFlagsFromString("--heap-growing-percent=55");
}

/**
 * Puts the event loop ahead of every other thread. Lowering the workers alone is not enough, as V8
 * compiles and collects for them on four threads more. Only on Linux has each thread its own priority.
 */
export function putClicksFirst(workers: Workers): void {
  if (process.platform !== "linux") return;
  lowerOtherThreads();
  workers.onNewThread = lowerOtherThreads;
}

function lowerOtherThreads(): void {
  try {
    const priority = Math.min(getPriority() + niceness, constants.priority.PRIORITY_LOW);
    for (const thread of readdirSync("/proc/self/task").map(Number)) {
      if (thread !== process.pid) setPriority(thread, priority);
    }
  } catch {
    // A sandbox may forbid it, which costs only some smoothness under load.
  }
}
