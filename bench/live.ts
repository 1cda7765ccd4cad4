import { activity } from "./live/activity.ts";
import { firstLoad } from "./live/first-load.ts";
import { memory } from "./live/memory.ts";
import { moves } from "./live/moves.ts";
import { onlookers, processes } from "./live/onlookers.ts";
import { paint } from "./live/paint.ts";
import { runParts } from "./load.ts";

/** `npm run bench -- live [part…]` */
export function run(chosen: readonly string[]): Promise<boolean> {
  const setting = "Over loopback, with each server in a process of its own";
  return runParts(
    { moves, onlookers, processes, activity, memory, "first-load": firstLoad, paint },
    chosen,
    setting,
  );
}
