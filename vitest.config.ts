import { defineConfig } from "vitest/config";

// Generous, so that a slow machine fails nothing: speed is measured by `npm run bench`.
const timeouts = { testTimeout: 120_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { name: "node", include: ["test/**/*.test.ts"], exclude: ["test/browser/**"], ...timeouts } },
      { test: { name: "browser", include: ["test/browser/**/*.test.ts"], ...timeouts } },
    ],
  },
});
