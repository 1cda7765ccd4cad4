import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { measureKeenPlayer } from "./data/keen-player.ts";
import { measureSizes } from "./data/sizes.ts";
import { type Stage, withStage } from "./data/stage.ts";
import { canFindServer, withServer } from "./postgres/server.ts";
import { sized } from "./size.ts";

type Part = (stage: Stage) => Promise<boolean>;

const engines: Record<string, (part: Part) => Promise<boolean>> = {
  async sqlite(part) {
    const folder = mkdtempSync(join(tmpdir(), "mokki-bench-"));
    return withStage(join(folder, "mokki.db"), part).finally(() => rmSync(folder, { recursive: true }));
  },
  async postgres(part) {
    if (canFindServer()) return withServer(({ url }) => withStage(url, part));
    console.log("Not measured: install PostgreSQL, or name a throwaway server in TEST_DATABASE_URL.");
    return false;
  },
};

/** Options name engines and parts to run alone. With `whole`, long jobs are run to their end. */
export async function run(options: readonly string[]): Promise<boolean> {
  const forMs = options.includes("whole") ? Number.POSITIVE_INFINITY : sized(5000, 200);
  const parts: Record<string, Part> = {
    sizes: measureSizes,
    ...Object.fromEntries(
      sized([20_000, 200_000], [50]).map((games) => [
        games,
        (stage: Stage) => measureKeenPlayer(stage, games, forMs),
      ]),
    ),
  };
  const unknown = options.find((word) => !Object.hasOwn({ ...engines, ...parts, whole: true }, word));
  if (unknown) {
    console.error(
      `There is no "${unknown}". Choose from: ${Object.keys({ ...engines, ...parts }).join(", ")}, whole.`,
    );
    return false;
  }
  const chosen = <Value>(all: Record<string, Value>): [string, Value][] => {
    const named = Object.entries(all).filter(([name]) => options.includes(name));
    return named.length > 0 ? named : Object.entries(all);
  };
  let met = true;
  for (const [engine, runOn] of chosen(engines)) {
    for (const [name, part] of chosen(parts)) {
      console.log(`\n${engine}, ${name}`);
      if (!(await runOn(part))) met = false;
    }
  }
  return met;
}
