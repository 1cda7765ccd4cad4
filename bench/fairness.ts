import { batches, longReplays } from "./fairness/bounds.ts";
import { oversizedInput } from "./fairness/command-line.ts";
import { waits } from "./fairness/waits.ts";
import { runParts } from "./load.ts";

/** `npm run bench -- fairness [part…]` */
export function run(chosen: readonly string[]): Promise<boolean> {
  return runParts({ batches, replays: longReplays, input: oversizedInput, waits }, chosen);
}
