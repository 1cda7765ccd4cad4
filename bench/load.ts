import { parseArgs } from "node:util";
import { latencyMs } from "./load/arena.ts";
import { builtBot, type Program, startedBot } from "./load/contestants.ts";
import { background } from "./load/parts/background.ts";
import { flood } from "./load/parts/flood.ts";
import { memory } from "./load/parts/memory.ts";
import { overload } from "./load/parts/overload.ts";
import { race } from "./load/parts/race.ts";

const parts: Record<string, (bot: Program) => Promise<boolean[]>> = {
  race,
  memory,
  background,
  overload,
  flood,
};

/** `npm run bench -- load [part…] [--built]`. With `--built` the bot runs from dist/, and not as `npm start`. */
export async function run(options: readonly string[]): Promise<boolean> {
  const { values, positionals } = parseArgs({
    args: [...options],
    options: { built: { type: "boolean" } },
    allowPositionals: true,
  });
  const unknown = positionals.find((name) => !Object.hasOwn(parts, name));
  if (unknown !== undefined) {
    console.error(`There is no part "${unknown}". Choose from: ${Object.keys(parts).join(", ")}.`);
    return false;
  }
  if (process.platform !== "linux") {
    console.error("This benchmark reads memory and CPU time from /proc, so it needs Linux.");
    return false;
  }
  const bot = values.built ? builtBot : startedBot;
  console.log(`node ${bot.args.join(" ")}, with ${latencyMs} ms of delay each way`);
  const met: boolean[] = [];
  for (const [name, part] of Object.entries(parts)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    console.log(`\n-- ${name} --`);
    met.push(...(await part(bot)));
  }
  return met.every(Boolean);
}
