import { existsSync } from "node:fs";
import { basename, extname } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

interface PageFile {
  readonly name: string;
  readonly contentType: string;
  readonly bytes: Uint8Array;
}

const contentTypes: Partial<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".ttf": "font/ttf",
};

/** The page ships as source. This file runs from src/playground, or compiled from dist/src/playground. */
function pageDirectory(): string {
  const beside = new URL("page/", import.meta.url);
  return fileURLToPath(
    existsSync(beside) ? beside : new URL("../../../src/playground/page/", import.meta.url),
  );
}

export async function bundlePage(): Promise<PageFile[]> {
  const { outputFiles } = await build({
    absWorkingDir: pageDirectory(),
    entryPoints: ["index.html", "main.tsx", "styles/page.css"],
    entryNames: "[name]",
    outdir: "bundle",
    write: false,
    bundle: true,
    format: "esm",
    loader: { ".html": "copy", ".ttf": "file" },
    // Given here, since the tsconfig.json that the page's own extends is not in the package.
    tsconfigRaw: { compilerOptions: { jsx: "react-jsx", jsxImportSource: "preact" } },
  });
  return outputFiles.map(({ path, contents }) => ({
    name: basename(path),
    contentType: contentTypes[extname(path)] ?? "application/octet-stream",
    bytes: contents,
  }));
}
