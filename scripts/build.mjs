// Compiles each file to the same place under dist/. It uses esbuild and not tsc, because npm runs
// it before every start and on every install, with or without the development dependencies.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { build } from "esbuild";

/** It ships as source, and is bundled when the playground starts. */
const page = resolve("src/playground/page");

const renameImports = {
  name: "rename-imports",
  setup: (plugin) =>
    plugin.onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === "entry-point" ? null : { path: path.replace(/\.ts$/, ".js"), external: true },
    ),
};

function filesIn(folder, ending) {
  const paths = readdirSync(folder, { recursive: true }).map((path) => resolve(folder, path));
  return paths.filter((path) => path.endsWith(ending));
}

/** Another process may be starting from dist/ just now, so a file is never missing or half written. */
function replace({ path, contents }) {
  if (existsSync(path) && readFileSync(path).equals(contents)) return;
  const draft = join(dirname(path), `.${process.pid}.part`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

const { outputFiles } = await build({
  entryPoints: [...filesIn("src", ".ts"), ...filesIn("migrations", ".ts")].filter(
    (it) => !it.startsWith(page),
  ),
  outdir: "dist",
  outbase: ".",
  write: false,
  bundle: true,
  treeShaking: false,
  plugins: [renameImports],
  format: "esm",
  platform: "node",
  target: "node20.19",
  charset: "utf8",
});

outputFiles.forEach(replace);
const current = new Set(outputFiles.map(({ path }) => path));
for (const path of filesIn("dist", ".js")) if (!current.has(path)) rmSync(path, { force: true });
