import { expect, test } from "vitest";
import { readFiles } from "../../src/web/server/files.ts";

// One import of a module that uses zod would double it.
test("the page's first load is under 150 kB even with gzip, the Activity's SDK aside", () => {
  const loaded = [...readFiles()].filter(([name]) => name.endsWith(".gz") && !name.startsWith("activity-"));
  expect(loaded.map(([name]) => name)).toContainEqual(expect.stringMatching(/^main-/));
  expect(loaded.reduce((bytes, [, file]) => bytes + file.length, 0)).toBeLessThan(150_000);
});
