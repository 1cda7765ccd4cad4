import { readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { extname } from "node:path";

const contentTypes: Partial<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
  ".woff2": "font/woff2",
};

/** The encodings, best compression first. */
const encodings = [
  { name: "br", suffix: ".br", accepted: /\bbr\b(?!\s*;\s*q=0(?!\.\d*[1-9]))/ },
  { name: "gzip", suffix: ".gz", accepted: /\bgzip\b(?!\s*;\s*q=0(?!\.\d*[1-9]))/ },
];

/** This file runs from src/web/server, or compiled from dist/src/web/server. */
const builtPage = new URL(
  import.meta.url.endsWith(".ts") ? "../../../dist/web/" : "../../../web/",
  import.meta.url,
);

/** The page's files by name. They are few, and in memory no address can reach any other file. */
export type Files = Map<string, Buffer>;

/** The page as scripts/build.mjs has bundled and compressed it. */
export function readFiles(folder: URL = builtPage): Files {
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  return new Map(names.map((name) => [name, readFileSync(new URL(name, folder))]));
}

export function sendFile(
  files: Files,
  name: string,
  headers: OutgoingHttpHeaders,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  const contentType = contentTypes[extname(name)];
  const encoding = encodings.find(
    ({ suffix, accepted }) =>
      files.has(name + suffix) && accepted.test(request.headers["accept-encoding"] ?? ""),
  );
  const bytes = files.get(name + (encoding?.suffix ?? ""));
  if (!bytes || !contentType) {
    response.writeHead(404, { ...headers, "content-type": "text/plain" }).end("Not found");
    return;
  }
  const isHashed = /-[A-Z\d]{8}\./.test(name);
  response.writeHead(200, {
    ...headers,
    "content-type": contentType,
    "content-length": bytes.length,
    "cache-control": isHashed ? "public, max-age=31536000, immutable" : "no-cache",
    vary: "accept-encoding",
    ...(encoding && { "content-encoding": encoding.name }),
  });
  response.end(bytes);
}
