#!/usr/bin/env node
import { existsSync } from "node:fs";

const main = new URL("../dist/src/main.js", import.meta.url);
const build = new URL("../scripts/build.mjs", import.meta.url);

// A checkout that was installed with --ignore-scripts.
if (!existsSync(main) && existsSync(build)) await import(build);

if (existsSync(main)) {
  await import(main);
} else {
  console.error(
    "mokki: This copy was installed from git with scripts switched off, so it was not built. " +
      "Install it again without --ignore-scripts, or from a tarball made with npm pack.",
  );
  process.exitCode = 1;
}
