import { dirname, relative, resolve } from "node:path";
import type { Plugin } from "vitest/config";

const root = resolve(import.meta.dirname, "../..");
/** The two pages are bundled, so their modules have no file of their own in dist/. */
const hasBuiltFile = /^(src|migrations)\/(?!web\/client\/|playground\/page\/).*\.ts$/;

/**
 * Sends a test's import of src/x.ts to dist/src/x.js, which Node loads by itself. Vitest would transform every
 * module, and turn each use of an import into a getter's call, and each worker thread would need tsx.
 */
export const importFromDist: Plugin = {
  name: "import-from-dist",
  enforce: "pre",
  resolveId(source, importer) {
    if (!importer) return null;
    const path = relative(root, resolve(dirname(importer), source)).replaceAll("\\", "/");
    return hasBuiltFile.test(path) ? resolve(root, "dist", path.replace(/\.ts$/, ".js")) : null;
  },
};
