import { randomUUID } from "node:crypto";
import { extname } from "node:path";
import type { RequestData } from "discord.js";
import type { Upload } from "../../commands/contract.ts";

const mediaTypes: Readonly<Record<string, string>> = { ".png": "image/png", ".gif": "image/gif" };

/**
 * A request made with an interaction's token. The form is put together here because the library
 * streams each upload through a `Blob`, which raises a click's CPU time from 4.7 to 5.2 ms.
 */
export function requestOf(body: object, uploads: readonly Upload[]): RequestData {
  if (uploads.length === 0) return { body, auth: false };
  const boundary = randomUUID();
  const part = (naming: string, type: string, content: Uint8Array): Uint8Array[] => [
    Buffer.from(
      `--${boundary}\r\nContent-Disposition: form-data; ${naming}\r\nContent-Type: ${type}\r\n\r\n`,
    ),
    content,
    Buffer.from("\r\n"),
  ];
  const form = Buffer.concat([
    ...part('name="payload_json"', "application/json", Buffer.from(JSON.stringify(body))),
    // The names are the bot's own, never a player's, so they need no escaping.
    ...uploads.flatMap(({ name, data }, id) =>
      part(
        `name="files[${id}]"; filename="${name}"`,
        mediaTypes[extname(name)] ?? "application/octet-stream",
        data,
      ),
    ),
    Buffer.from(`--${boundary}--\r\n`),
  ]);
  const headers = { "Content-Type": `multipart/form-data; boundary=${boundary}` };
  return { body: form, passThroughBody: true, headers, auth: false };
}
