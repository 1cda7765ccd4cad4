import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const shared = {
  // Generous, so that a slow machine fails nothing: speed is measured by `npm run bench`.
  testTimeout: 120_000,
  hookTimeout: 60_000,
  globalSetup: "test/support/build.ts",
};

const node = {
  name: "node",
  include: ["test/**/*.test.ts"],
  exclude: ["test/browser/**"],
  // Loading and warming up the bot costs more than most files' tests, so files share a process.
  // A helper's top level therefore runs once for all of them, and a test must undo what it changes.
  isolate: false,
  restoreMocks: true,
  unstubEnvs: true,
};

export default defineConfig({
  test: {
    // One more than the cores, as some tests mostly wait. Each keeps a bot and its threads in memory.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    projects: [
      { test: { ...shared, ...node } },
      { test: { ...shared, name: "browser", include: ["test/browser/**/*.test.ts"] } },
    ],
  },
});
