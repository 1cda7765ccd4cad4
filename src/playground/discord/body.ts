import type { IncomingMessage } from "node:http";
import { Busboy } from "@fastify/busboy";
import { invalidBody, refusal } from "./refusal.ts";

interface Upload {
  readonly name: string;
  readonly contentType: string;
  readonly bytes: Buffer;
}

export interface Body {
  readonly json: unknown;
  readonly files: readonly Upload[];
  /** The fields, if it was form-encoded. */
  readonly form?: Readonly<Record<string, string>>;
}

export const mostUploadBytes = 10 * 2 ** 20;

/** Reads JSON, or a multipart form with `payload_json` and files. */
export async function readBody(request: IncomingMessage): Promise<Body> {
  const bytes = await readBytes(request);
  const contentType = request.headers["content-type"] ?? "";
  if (contentType.startsWith("application/x-www-form-urlencoded"))
    return { json: undefined, files: [], form: Object.fromEntries(new URLSearchParams(bytes.toString())) };
  const { payload, files } = contentType.startsWith("multipart/form-data")
    ? await readForm(bytes, contentType).catch(() =>
        Promise.reject(invalidBody("body", "Broken multipart form")),
      )
    : { payload: bytes.toString(), files: [] };
  try {
    return { json: payload ? JSON.parse(payload) : undefined, files };
  } catch {
    throw refusal("invalidJson");
  }
}

function readBytes(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= mostUploadBytes) chunks.push(chunk);
    });
    request.on("end", () =>
      size > mostUploadBytes ? reject(refusal("tooLarge")) : resolve(Buffer.concat(chunks)),
    );
    request.on("error", () => reject(refusal("invalidJson", "The request was cut short")));
  });
}

function readForm(bytes: Buffer, contentType: string): Promise<{ payload: string; files: Upload[] }> {
  return new Promise((resolve, reject) => {
    const files: Upload[] = [];
    let payload = "";
    const form = new Busboy({ headers: { "content-type": contentType } });
    form.on("field", (field, value) => {
      if (field === "payload_json") payload = value;
    });
    form.on("file", (_field, stream, name, _encoding, mimeType) => {
      const chunks: Buffer[] = [];
      stream.on("data", (chunk: Buffer) => chunks.push(chunk));
      stream.on("end", () => files.push({ name, contentType: mimeType, bytes: Buffer.concat(chunks) }));
      stream.on("error", reject);
    });
    form.on("finish", () => resolve({ payload, files }));
    form.on("error", reject);
    form.end(bytes);
  });
}
