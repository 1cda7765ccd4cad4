import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";
import { freshPath } from "./database.ts";

/** Fonts, pages, worker threads and native addons are found from a module's own place, so each keeps its address. */
const keepAddresses: Plugin = {
  name: "keep-addresses",
  setup(plugin) {
    plugin.onLoad({ filter: /dist[\\/]src[\\/].*\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replaceAll(
        "import.meta.url",
        JSON.stringify(pathToFileURL(path).href),
      ),
    }));
    plugin.onResolve({ filter: /^better-sqlite3$/ }, ({ path }) => ({
      path: pathToFileURL(createRequire(import.meta.url).resolve(path)).href,
      external: true,
    }));
  },
};

/**
 * Joins dist/ and its packages into a few files, and returns the path of the one to run. Most of a start goes into
 * finding and reading 1,500 modules, and the tests start the program dozens of times.
 */
export async function bundleProgram(): Promise<string> {
  const outdir = freshPath("program");
  const main = resolve("dist/src/main.js");
  await build({
    entryPoints: [main],
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    // The CommonJS packages need a `require`.
    banner: {
      js: `const require = process.getBuiltinModule("module").createRequire(${JSON.stringify(main)});`,
    },
    plugins: [keepAddresses],
    logLevel: "error",
  });
  return resolve(outdir, "main.mjs");
}
