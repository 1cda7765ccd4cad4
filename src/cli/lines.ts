import { once } from "node:events";
import { createReadStream } from "node:fs";
import type { TextDecoder } from "node:util";
import { getSystemErrorMap } from "node:util";
import type { z } from "zod";
import { Failure } from "../common/failure.ts";
import { decoderFor } from "../common/text-file.ts";

const longestLine = 1_000_000;
/** The most values under one key. A schema describes every value that does not fit, at about a kilobyte each. */
const mostValues = 30_000;

export interface NumberedLine<Value> {
  /** Counted from 1, blank lines included. */
  readonly line: number;
  readonly value: Value;
}

/** Writes a line at once, and waits if the reader is behind. */
export async function writeLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
}

/** Gives each line that is not blank as soon as it has arrived, trimmed. */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<NumberedLine<string>> {
  let pending = "";
  let line = 1;
  for await (const text of decoded(input)) {
    const pieces = (pending + text).split("\n");
    pending = pieces.pop() ?? "";
    for (const piece of pieces) {
      checkLength(piece, line);
      if (piece.trim() !== "") yield { line, value: piece.trim() };
      line++;
    }
    checkLength(pending, line);
  }
  if (pending.trim() !== "") yield { line, value: pending.trim() };
}

/** Gives each line's value, and stops with a `Failure` that names the first line that does not fit. */
export async function* readJsonLines<Value>(
  schema: z.ZodType<Value>,
  input: AsyncIterable<Uint8Array> = process.stdin,
): AsyncGenerator<NumberedLine<Value>> {
  for await (const text of jsonTexts(readLines(input))) yield parseJson(schema, text);
}

export function parseJson<Value>(schema: z.ZodType<Value>, text: NumberedLine<string>): NumberedLine<Value> {
  return checked(schema, { line: text.line, value: jsonOf(text) });
}

export function checked<Value>(
  schema: z.ZodType<Value>,
  { line, value }: NumberedLine<unknown>,
): NumberedLine<Value> {
  const parsed = schema.safeParse(withoutOversized(value), {
    error: ({ input }) => {
      if (input === oversized) return `too large, with more than ${mostValues} values in it`;
      return input === undefined ? "missing" : undefined;
    },
  });
  if (parsed.success) return { line, value: parsed.data };
  throw new Failure(`line ${line}: ${parsed.error.issues.slice(0, 3).map(describeIssue).join("; ")}`);
}

const oversized = Symbol("oversized");

/** Replaces each oversized value with a mark that fits no schema, so that an unknown key is still ignored. */
function withoutOversized(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value).map(([key, held]) => [key, isOversized(held) ? oversized : held]);
  return Object.fromEntries(entries);
}

function isOversized(value: unknown): boolean {
  const found = [value];
  for (const held of found) {
    if (typeof held !== "object" || held === null) continue;
    const inside = Object.values(held);
    if (found.length + inside.length > mostValues) return true;
    found.push(...inside);
  }
  return false;
}

function jsonOf({ line, value }: NumberedLine<string>): unknown {
  try {
    return JSON.parse(value);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const cause = layoutFaultIn(value) ?? error.message.replace(/[\s\p{Cc}]+/gu, " ");
    throw new Failure(`line ${line}: not valid JSON (${cause})`);
  }
}

/** Explains two common mistakes of layout, for which the JSON parser's own message is misleading. */
function layoutFaultIn(text: string): string | null {
  if (text.startsWith("[")) return "write one object to a line, with no array around them";
  return /\}\r+\{/.test(text) ? "its lines end in CR alone: save it with LF or CRLF" : null;
}

function describeIssue({ path, message }: z.core.$ZodIssue): string {
  const place = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  return place === "" ? message : `${place.replace(/^\./, "")}: ${message}`;
}

function checkLength(text: string, line: number): void {
  if (text.length > longestLine) throw new Failure(`line ${line}: longer than ${longestLine} characters`);
}

async function* decoded(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of input) {
    decoder ??= decoderFor(chunk);
    yield decoder.decode(chunk, { stream: true });
  }
}

/** `-` is standard input. */
export async function* bytesOf(file: string): AsyncGenerator<Uint8Array> {
  try {
    yield* file === "-" ? process.stdin : createReadStream(file);
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new Failure(`cannot read ${file}: ${cause}`) : error;
  }
}

/** An object is one line, unless an editor has spread it out: then its first line is left open. */
export async function* jsonTexts(
  lines: AsyncIterable<NumberedLine<string>>,
): AsyncGenerator<NumberedLine<string>> {
  let spread: NumberedLine<string> | null = null;
  let depth = 0;
  for await (const text of lines) {
    if (spread === null && !/^\{(.*[[{,])?$/.test(text.value)) {
      yield text;
      continue;
    }
    spread = spread === null ? text : { line: spread.line, value: `${spread.value}\n${text.value}` };
    if (spread.value.length > longestLine) {
      throw new Failure(`line ${spread.line}: the object is longer than ${longestLine} characters`);
    }
    depth += bracesOpenedBy(text.value);
    if (depth > 0) continue;
    yield spread;
    [spread, depth] = [null, 0];
  }
  if (spread) yield spread;
}

function bracesOpenedBy(line: string): number {
  const outsideStrings = line.replace(/"(?:[^"\\]|\\.)*"?/g, "");
  return outsideStrings.split("{").length - outsideStrings.split("}").length;
}
