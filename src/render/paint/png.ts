import { crc32, deflateSync } from "node:zlib";
import type { Canvas } from "./canvas.ts";

const signature = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const bitDepth = 8;
const indexedColour = 3;
/** zlib keeps sweeping its hash table, so a small one saves a fifth of the time. The files are no larger. */
const compression = { level: 3, memLevel: 5 };

/**
 * Uses the canvas up. Written here because image libraries take five times as long or more, and this
 * runs on every click.
 */
export function encodePng(canvas: Canvas): Buffer {
  const pixels = deflateSync(canvas.scanlines, compression);
  canvas.discard();
  return Buffer.concat([
    signature,
    ...chunk("IHDR", header(canvas)),
    ...chunk("PLTE", colourTable(canvas)),
    ...chunk("IDAT", pixels),
    ...chunk("IEND", Buffer.alloc(0)),
  ]);
}

function header({ width, height }: Canvas): Buffer {
  const bytes = Buffer.alloc(13);
  bytes.writeUInt32BE(width, 0);
  bytes.writeUInt32BE(height, 4);
  bytes.set([bitDepth, indexedColour], 8);
  return bytes;
}

function colourTable({ palette }: Canvas): Buffer {
  const bytes = Buffer.allocUnsafe(3 * palette.colours.length);
  for (const [index, colour] of palette.colours.entries()) bytes.writeUIntBE(colour, 3 * index, 3);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer[] {
  const [head, tail] = [Buffer.allocUnsafe(8), Buffer.allocUnsafe(4)];
  head.writeUInt32BE(data.length);
  head.write(type, 4, "latin1");
  tail.writeUInt32BE(data.length === 0 ? crc32(type) : crc32(data, crc32(type)));
  return [head, data, tail];
}
