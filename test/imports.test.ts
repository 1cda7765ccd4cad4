import { expect, test } from "vitest";
import { computed, importsIn } from "./support/imports.ts";

test.each([
  'import "a/b";',
  "import 'a/b';",
  'import c, { d } from "a/b";',
  'import * as c from\n"a/b";',
  'import type { C } from "a/b";',
  'import { type C } from "a/b";',
  'import c = require("a/b");',
  'export * from "a/b";',
  'export { c } from "a/b";',
  'export type { C } from "a/b";',
  'type C = import("a/b").C;',
  'const c = async () => (await import( "a/b" )).c;',
  "await import(`a/b`);",
  'require("a/b");',
  'createRequire(import.meta.url)("a/b");',
])("finds the module in %j", (text) => {
  expect(importsIn(text, "file.ts")).toEqual(["a/b"]);
});

test.each(["await import(name);", 'require("a" + "/b");'])("says that the name is computed in %j", (text) => {
  expect(importsIn(text, "file.ts")).toEqual([computed]);
});

test("takes no comment, string, pattern or markup for an import", () => {
  const text = `// import "a"\nexport const b = 'from "c"';\nimport "d";\n/import "f"/;\n<p>import "e"</p>;`;
  expect(importsIn(text, "file.tsx")).toEqual(["d"]);
});
