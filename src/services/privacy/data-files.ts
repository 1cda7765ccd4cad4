import { finished } from "node:stream/promises";
import { promisify } from "node:util";
import { createGzip } from "node:zlib";
import type { Database } from "../../storage/database.ts";
import { type Bookmark, firstRow, personalRows, playerRow, sections } from "../../storage/privacy/export.ts";

// A player's data as files. Each is a whole JSON document with the same keys, so any one can be read alone.

export type { Bookmark };

export interface DataFile {
  readonly data: Uint8Array;
  readonly isCompressed: boolean;
  /** Where the next file starts. Null in the last. */
  readonly next: Bookmark | null;
}

const largestPlainFile = 8_000_000;
/** A file is held in memory, however much a front end could take. */
const largestFile = 10 * 2 ** 20;
/** For the brackets and empty sections that close a file, and gzip's own bytes. */
const closingBytes = 512;
const compressedAtOnce = 256_000;

interface Output {
  readonly indent: number;
  fits(text: string): Promise<boolean> | boolean;
  add(text: string): void;
  end(): Promise<Buffer> | Buffer;
}

function plainOutput(mostBytes: number): Output {
  const pieces: Buffer[] = [];
  let size = closingBytes;
  return {
    indent: 1,
    fits: (text) => size + Buffer.byteLength(text) <= mostBytes,
    add(text) {
      pieces.push(Buffer.from(text));
      size += Buffer.byteLength(text);
    },
    end: () => Buffer.concat(pieces),
  };
}

/** What has not been compressed yet counts at its full size, so the file never outgrows its limit. */
function gzipOutput(mostBytes: number): Output {
  const gzip = createGzip();
  const pieces: Buffer[] = [];
  let [size, waiting, waitingBytes] = [closingBytes, "", 0];
  gzip.on("data", (piece: Buffer) => {
    pieces.push(piece);
    size += piece.length;
  });
  const hasRoom = (text: string): boolean =>
    size + gzip.readableLength + waitingBytes + Buffer.byteLength(text) <= mostBytes;
  return {
    indent: 0,
    async fits(text) {
      if (waitingBytes < compressedAtOnce && hasRoom(text)) return true;
      gzip.write(waiting);
      [waiting, waitingBytes] = ["", 0];
      await promisify<void>((done) => gzip.flush(() => done(null)))();
      return hasRoom(text);
    },
    add(text) {
      waiting += text;
      waitingBytes += Buffer.byteLength(text);
    },
    async end() {
      await finished(gzip.end(waiting));
      return Buffer.concat(pieces);
    },
  };
}

/** Writes what `JSON.stringify` would, a row at a time. Resolves to the first row that did not fit. */
async function write(db: Database, userId: string, from: Bookmark, output: Output): Promise<Bookmark | null> {
  const [line, colon] =
    output.indent > 0 ? [(depth: number) => `\n${" ".repeat(depth)}`, ": "] : [() => "", ":"];
  const json = (value: unknown, depth: number): string =>
    JSON.stringify(value, null, output.indent).replaceAll("\n", line(depth));
  let [open, isEmpty, isFirst] = [-1, true, true];
  const closeSection = (): void => output.add(open < 0 ? "" : `${isEmpty ? "" : line(1)}]`);
  const openUpTo = (section: number): void => {
    for (; open < section; isEmpty = true) {
      closeSection();
      output.add(`,${line(1)}"${sections[++open]}"${colon}[`);
    }
  };

  output.add(`{${line(1)}"player"${colon}${json(await playerRow(db, userId), 1)}`);
  let next: Bookmark | null = null;
  for await (const { place, row } of personalRows(db, userId, from)) {
    openUpTo(place.section);
    const text = `${isEmpty ? "" : ","}${line(2)}${json(row, 2)}`;
    // A row too long for any file is a game of endless repeats, which compresses to almost nothing.
    if (!(await output.fits(text)) && !(isFirst && output.indent === 0)) {
      next = place;
      break;
    }
    output.add(text);
    [isEmpty, isFirst] = [false, false];
  }
  openUpTo(sections.length - 1);
  closeSection();
  output.add(`${line(0)}}`);
  return next;
}

/** The first file, or the one that starts at a bookmark. All of a small player's data is one plain file. */
export async function dataFile(
  db: Database,
  userId: string,
  mostBytes: number,
  from?: Bookmark,
): Promise<DataFile> {
  if (!from) {
    const plain = plainOutput(Math.min(mostBytes, largestPlainFile));
    if (!(await write(db, userId, firstRow, plain)))
      return { data: await plain.end(), isCompressed: false, next: null };
  }
  const gzip = gzipOutput(Math.min(mostBytes, largestFile));
  const next = await write(db, userId, from ?? firstRow, gzip);
  return { data: await gzip.end(), isCompressed: true, next };
}
