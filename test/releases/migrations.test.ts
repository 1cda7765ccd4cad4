import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

// Each release adds a row: the number of its last migration, and the hash of all up to that one.
test.each([
  [10, "28110e9a6fefa215"],
  [24, "bbe6acf52969bbb6"],
])("the first %i migrations are as they were released", (count, hash) => {
  const names = readdirSync("migrations").sort().slice(0, count);
  const lines = names.flatMap((name) => readFileSync(`migrations/${name}`, "utf8").split(/\r?\n/));
  expect(createHash("sha256").update(lines.join("\n")).digest("hex").slice(0, 16)).toBe(hash);
});
