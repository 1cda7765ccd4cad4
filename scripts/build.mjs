// Compiles each file to the same place under dist/. It uses esbuild and not tsc, because npm runs
// it on every install in a checkout, with or without the development dependencies.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/** It ships as source, and is bundled when the playground starts. */
const page = join("src", "playground", "page");

const sources = ["src", "migrations"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path)))
  .filter((path) => path.endsWith(".ts") && !path.startsWith(page));

const renameImports = {
  name: "rename-imports",
  setup: (plugin) =>
    plugin.onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === "entry-point" ? null : { path: path.replace(/\.ts$/, ".js"), external: true },
    ),
};

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: sources,
  outdir: "dist",
  outbase: ".",
  bundle: true,
  treeShaking: false,
  plugins: [renameImports],
  format: "esm",
  platform: "node",
  target: "node20.19",
  charset: "utf8",
});
