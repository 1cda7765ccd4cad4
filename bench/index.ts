import { execFileSync } from "node:child_process";
import { tinyFlag } from "./size.ts";

interface Benchmark {
  /** Prints its figures, and resolves to whether every target was met. */
  run(options: readonly string[]): Promise<boolean>;
}

const benchmarks: Record<string, () => Promise<Benchmark>> = {
  pictures: () => import("./pictures.ts"),
  boards: () => import("./boards.ts"),
  honesty: () => import("./honesty.ts"),
  review: () => import("./review.ts"),
  kasino: () => import("./kasino.ts"),
  leaderboards: () => import("./leaderboards.ts"),
  postgres: () => import("./postgres.ts"),
  data: () => import("./data.ts"),
  load: () => import("./load.ts"),
  posts: () => import("./posts.ts"),
  live: () => import("./live.ts"),
  events: () => import("./events.ts"),
  fairness: () => import("./fairness.ts"),
  requests: () => import("./requests.ts"),
};

const [only, ...options] = process.argv.slice(2).filter((word) => word !== tinyFlag);
const chosen = Object.entries(benchmarks).filter(([name]) => only === undefined || name === only);
if (chosen.length === 0) {
  console.error(`There is no benchmark "${only}". Choose from: ${Object.keys(benchmarks).join(", ")}.`);
  process.exitCode = 1;
}
// Several of them run the program in dist/, which must not be an older one.
execFileSync(process.execPath, ["scripts/build.mjs", "--if-changed"], {
  cwd: new URL("..", import.meta.url),
});
for (const [name, load] of chosen) {
  console.log(`\n== ${name} ==`);
  if (!(await (await load()).run(options))) process.exitCode = 1;
}
