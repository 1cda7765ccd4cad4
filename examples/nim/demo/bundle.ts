import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

const pathTo = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

/** Bundles the live board with Nim's pages in it. A game in src/ needs none of this: the build includes it. */
export async function bundlePage(outdir: string): Promise<URL> {
  await build({
    entryPoints: {
      index: pathTo("../../../src/web/client/index.html"),
      main: pathTo("../page/demo.ts"),
      page: pathTo("../page/demo.css"),
    },
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    loader: { ".html": "copy", ".ttf": "file", ".woff2": "file", ".svg": "file" },
  });
  return pathToFileURL(join(outdir, "/"));
}
