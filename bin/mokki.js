#!/usr/bin/env node
import { existsSync } from "node:fs";

if (existsSync(new URL("../dist/src/main.js", import.meta.url))) {
  await import("../dist/src/main.js");
} else {
  // An install from git builds nothing where npm blocks scripts, so the source ships too.
  (await import("tsx/esm/api")).register();
  await import("../src/main.ts");
}
