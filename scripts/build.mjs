// Makes dist/, which is all that runs: each file compiled to the same place, the two pages, and the fonts.
// With --if-changed it does nothing when dist/ was made from these very sources.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");
const page = join(root, "src/playground/page");
const client = join(root, "src/web/client");
const stamp = join(dist, "sources.sha256");

const renameImports = {
  name: "rename-imports",
  setup: (plugin) =>
    plugin.onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === "entry-point" ? null : { path: path.replace(/\.ts$/, ".js"), external: true },
    ),
};

/** The whole emoji font is three times the live board's budget, so it gets only the emoji in its screens' sources. */
const ownEmojiOnly = {
  name: "subset-emoji-font",
  setup: (plugin) =>
    plugin.onLoad({ filter: /twemoji\.woff2$/ }, async ({ path }) => {
      const { subsetEmojiFont } = await import("./emoji-font.mjs");
      const paths = ["web", "i18n", "presenters"].flatMap((folder) => filesIn(join(root, "src", folder)));
      const emoji = paths.flatMap((source) => readFileSync(source, "utf8").match(/\p{RGI_Emoji}/gv) ?? []);
      return { contents: await subsetEmojiFont(readFileSync(path), emoji), loader: "file" };
    }),
};

function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((path) => join(folder, path));
  return paths.filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile()).sort();
}

function digestOf(paths) {
  const hash = createHash("sha256");
  for (const path of paths.filter(existsSync)) hash.update(relative(root, path)).update(readFileSync(path));
  return hash.digest("hex");
}

async function compile(sources) {
  const { build } = await import("esbuild");
  const shared = { absWorkingDir: root, write: false, bundle: true, format: "esm", charset: "utf8" };
  const results = await Promise.all([
    build({
      ...shared,
      entryPoints: sources.filter(
        (path) => path.endsWith(".ts") && !path.startsWith(page) && !path.startsWith(client),
      ),
      outdir: dist,
      outbase: root,
      treeShaking: false,
      plugins: [renameImports],
      platform: "node",
      target: "node20.19",
    }),
    build({
      ...shared,
      entryPoints: ["index.html", "main.tsx", "styles/page.css"].map((path) => join(page, path)),
      entryNames: "[name]",
      outdir: join(dist, "playground"),
      loader: { ".html": "copy", ".ttf": "file", ".woff2": "file" },
    }),
  ]);
  return results.flatMap(({ outputFiles }) => outputFiles);
}

/** The live board's page. Its files are named by their contents, so that a browser can keep them for ever. */
async function bundleClient() {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    entryPoints: ["main.tsx", "styles/page.css"].map((path) => join(client, path)),
    entryNames: "[name]-[hash]",
    outdir: join(dist, "web"),
    absWorkingDir: root,
    write: false,
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: ["es2022", "safari16", "ios16", "firefox115", "chrome120"],
    loader: { ".ttf": "file", ".woff2": "file", ".svg": "file" },
    plugins: [ownEmojiOnly],
  });
  const names = outputFiles.map(({ path }) => basename(path));
  const hashed = (name) => names.find((other) => other.replace(/-\w{8}\./, ".") === name);
  const html = readFileSync(join(client, "index.html"), "utf8").replace(/main\.js|page\.css/g, hashed);
  const index = { path: join(dist, "web/index.html"), contents: Buffer.from(html) };
  return [index, ...outputFiles].flatMap(withCompressed);
}

/** Compressing takes longer than the rest of the build, so it is not done again for a file that is as it was. */
function withCompressed({ path, contents }) {
  const isHashed = /-\w{8}\./.test(basename(path));
  const copies = Object.entries({ [`${path}.br`]: brotliCompressSync, [`${path}.gz`]: gzipSync });
  return [
    { path, contents },
    ...copies.map(([copy, compress]) => ({
      path: copy,
      contents: isHashed && existsSync(copy) ? readFileSync(copy) : compress(contents),
    })),
  ];
}

/** The one face of Inter that the pictures use, and the fonts' licences. */
function fontFiles() {
  const { resolve } = createRequire(import.meta.url);
  return Object.entries({
    "Inter_700Bold.ttf": "@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf",
    LICENSE: "@expo-google-fonts/inter/LICENSE_FONT",
    "LICENSE-Twemoji": "twemoji-colr-font/LICENSE",
  }).map(([name, from]) => ({ path: join(dist, "fonts", name), contents: readFileSync(resolve(from)) }));
}

/** Another process may be starting from dist/ just now, so a file is never missing or half written. */
function replace({ path, contents }) {
  if (existsSync(path) && readFileSync(path).equals(contents)) return;
  const draft = join(dirname(path), `.${process.pid}.part`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

const sources = [...filesIn(join(root, "src")), ...filesIn(join(root, "migrations"))];
const tools = ["scripts/build.mjs", "scripts/emoji-font.mjs", "tsconfig.json", "package-lock.json"].map(
  (path) => join(root, path),
);
const digest = digestOf([...sources, ...tools]);
const isCurrent = existsSync(stamp) && readFileSync(stamp, "utf8") === digest;

if (!(isCurrent && process.argv.includes("--if-changed"))) {
  // The stamp is last, so that a build that was cut short is done again.
  const outputs = [
    ...(await compile(sources)),
    ...(await bundleClient()),
    ...fontFiles(),
    { path: stamp, contents: Buffer.from(digest) },
  ];
  outputs.forEach(replace);
  const current = new Set(outputs.map(({ path }) => path));
  for (const path of filesIn(dist)) {
    if (!current.has(path) && !path.endsWith(".part")) rmSync(path, { force: true });
  }
}
