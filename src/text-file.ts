import { TextDecoder } from "node:util";

/** The decoder that a text's byte-order mark asks for, or UTF-8. It drops the mark. */
export function decoderFor(start: Uint8Array): TextDecoder {
  if (start[0] === 0xff && start[1] === 0xfe) return new TextDecoder("utf-16le");
  if (start[0] === 0xfe && start[1] === 0xff) return new TextDecoder("utf-16be");
  return new TextDecoder("utf-8");
}

/** Reads a file as editors save it: Notepad and PowerShell write byte-order marks and UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  return decoderFor(bytes).decode(bytes);
}
