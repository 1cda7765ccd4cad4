import { expect, test } from "vitest";
import { languages } from "../../src/common/languages.ts";
import { readFiles } from "../../src/web/server/files.ts";

// One import of a module that uses zod would double it.
test("the page's first load is under 150 kB even with gzip, the Activity's SDK aside", () => {
  const files = [...readFiles()].filter(([name]) => name.endsWith(".gz") && !name.startsWith("activity-"));
  expect(files.map(([name]) => name)).toContainEqual(expect.stringMatching(/^main-/));
  // A page loads only its player's language.
  for (const unused of languages) {
    const loaded = files.filter(([name]) => !name.startsWith(`${unused}-`));
    expect(loaded.reduce((bytes, [, file]) => bytes + file.length, 0)).toBeLessThan(150_000);
  }
});
