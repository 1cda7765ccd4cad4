import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { importFromDist } from "./test/support/import-from-dist.ts";

const shared = {
  // Generous, so that a slow machine fails nothing: speed is measured by `npm run bench`.
  testTimeout: 120_000,
  hookTimeout: 60_000,
  globalSetup: "test/support/build.ts",
  setupFiles: "test/support/seeded-crypto.ts",
};

const node = {
  name: "node",
  include: ["test/**/*.test.ts"],
  exclude: ["test/browser/**", "test/deploy/**"],
  // Loading and warming up the bot costs more than most files' tests, so files share a process.
  // A helper's top level therefore runs once for all of them, and a test must undo what it changes.
  isolate: false,
  // Few functions run long enough here to repay inlining, and no core is free for the collector's helper threads.
  execArgv: [
    "--no-turbo-inlining",
    "--single-threaded-gc",
    "--min-semi-space-size=32",
    "--max-semi-space-size=32",
    "--no-flush-bytecode",
    // Optimises only the hottest functions. Later versions of Node refuse the flag.
    ...(process.version.startsWith("v20.") ? ["--interrupt-budget=1000000"] : []),
  ],
  restoreMocks: true,
  unstubEnvs: true,
  server: { deps: { external: [/\/dist\//] } },
};

export default defineConfig({
  test: {
    // One more than the cores, as some tests mostly wait. Each keeps a bot and its threads in memory.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    forceRerunTriggers: ["**/src/**", "**/migrations/**"],
    projects: [
      { plugins: [importFromDist], test: { ...shared, ...node } },
      // Some of these play whole matches by pointer.
      { test: { ...shared, name: "browser", include: ["test/browser/**/*.test.ts"], testTimeout: 300_000 } },
      // Needs Caddy and docker-compose: bash .ci/run deploy
      { test: { ...shared, name: "deploy", include: ["test/deploy/**/*.test.ts"] } },
    ],
  },
});
