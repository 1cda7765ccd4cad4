import { latencyMs } from "./load/arena.ts";
import { background } from "./load/parts/background.ts";
import { firstPictures } from "./load/parts/first-pictures.ts";
import { flood } from "./load/parts/flood.ts";
import { idle, idleAgain } from "./load/parts/idle.ts";
import { memory } from "./load/parts/memory.ts";
import { overload } from "./load/parts/overload.ts";
import { race } from "./load/parts/race.ts";

/** `npm run bench -- load [part…]` */
export function run(chosen: readonly string[]): Promise<boolean> {
  const starting = { idle, "idle-again": idleAgain, "first-pictures": firstPictures };
  return runParts({ race, ...starting, memory, background, overload, flood }, chosen);
}

/** Builds the bot, and runs the parts that were chosen, or else all. */
export async function runParts(
  parts: Record<string, () => Promise<boolean[]>>,
  chosen: readonly string[],
  setting = `Through the stand-in, with ${latencyMs} ms of delay each way and a channel for each player`,
): Promise<boolean> {
  const unknown = chosen.find((name) => !Object.hasOwn(parts, name));
  if (unknown !== undefined) {
    console.error(`There is no part "${unknown}". Choose from: ${Object.keys(parts).join(", ")}.`);
    return false;
  }
  if (process.platform !== "linux") {
    console.error("This benchmark reads memory and CPU time from /proc, so it needs Linux.");
    return false;
  }
  console.log(setting);
  const met: boolean[] = [];
  for (const [name, part] of Object.entries(parts)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    console.log(`\n-- ${name} --`);
    met.push(...(await part()));
  }
  return met.every(Boolean);
}
