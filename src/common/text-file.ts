import { TextDecoder } from "node:util";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** The decoder that a text's byte-order mark asks for, or UTF-8. It drops the mark. */
export function decoderFor(start: Uint8Array): TextDecoder {
  return new TextDecoder(getBOMEncoding(start) ?? "utf-8");
}

/** Reads a file as editors save it: Notepad and PowerShell write byte-order marks and UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  return decoderFor(bytes).decode(bytes);
}
