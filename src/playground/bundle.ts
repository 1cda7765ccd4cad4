import { readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";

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
  ".woff2": "font/woff2",
};

/** This file runs from src/playground, or compiled from dist/src/playground. */
const folder = new URL(
  import.meta.url.endsWith(".ts") ? "../../dist/playground/" : "../../playground/",
  import.meta.url,
);

/** The page as scripts/build.mjs has bundled it. */
export function readPage(): PageFile[] {
  return readdirSync(folder).flatMap((name) => {
    const contentType = contentTypes[extname(name)];
    return contentType ? [{ name, contentType, bytes: readFileSync(new URL(name, folder)) }] : [];
  });
}
