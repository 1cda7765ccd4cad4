import { readdirSync } from "node:fs";
import { constants, getPriority, setPriority } from "node:os";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { samplePictures } from "../registry.ts";
import { warmUpPictures } from "../render/warm-up.ts";
import type { Backend } from "../services/actor.ts";
import type { Workers } from "../workers/pool.ts";

// Tunes Node for a small server. `npm run bench -- load` shows the effect.

/** With a higher niceness, the workers would all but stop beside other programs that keep every core busy. */
const niceness = 10;

export function tuneCollector(): void {
  // Where memory is plentiful, V8 would let the heap grow to four times what is alive in it.
  // A limit of 70% cut peak memory from 343 to 257 MB, for 0.4 ms more CPU time an answer.
  setFlagsFromString("--heap-growing-percent=55");
  // The event loop would wait for helper threads, which on a small server wait for a core.
  setFlagsFromString("--no-parallel-scavenge");
}

/** Keeps an unused bot small. The first request starts the workers and warms up the pictures, ahead of their use. */
export async function shrinkWhenIdle({ host, workers }: Backend): Promise<void> {
  host.pending.onArrival = () => {
    host.pending.onArrival = () => workers.keepReady();
    // A failure is met again, and logged, by the first real picture.
    warmUpPictures(samplePictures).catch(() => null);
    // Second, as loading resvg would wait for the threads.
    workers.keepReady();
  };
  workers.onIdle = () => void shrinkHeap();
  await shrinkHeap();
}

/** V8 keeps 40 MB of empty heap for as long as anything runs every second, as the sweep does. */
async function shrinkHeap(): Promise<void> {
  if (!process.features.inspector) return;
  // This opens no port. It is the only way that Node 20 offers to ask for a collection that returns memory.
  const session = new (await import("node:inspector/promises")).Session();
  session.connect();
  await session.post("HeapProfiler.collectGarbage");
  // Disconnecting inside the inspector's own callback would deadlock.
  await setImmediate();
  session.disconnect();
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
