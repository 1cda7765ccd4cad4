import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { Failure } from "../failure.ts";
import { decodeText } from "../text-file.ts";

export interface EnvFile {
  /** By name, in capitals. A `#` outside quotes ends a value. */
  readonly values: ReadonlyMap<string, string>;
  /** The same, but a `#` in the middle of a word is kept. */
  readonly uncut: ReadonlyMap<string, string>;
  /** The names that were given a value, even if a later line took it away. */
  readonly filled: ReadonlySet<string>;
  /** The numbers of the lines that are neither a setting nor a comment. */
  readonly strayLines: readonly number[];
}

/** How cmd, PowerShell, bash, a Dockerfile and a Compose file begin a setting. */
const lineStart = /^[ \t]*(?:(?:set|export|declare -x|env|-)[ \t]+|\$env:)(?=\w+[ \t]*=)/gim;

/** A missing file is an empty one. */
export function readEnvFile(file: string): EnvFile {
  // Zero bytes are UTF-16 without a mark, which PowerShell's >> also appends to a UTF-8 file.
  const text = readText(file)
    .replace(/[\0\p{Cf}]/gu, "")
    .replace(/\r\n?/g, "\n")
    .replace(lineStart, "");
  const values = valuesIn(text);
  const lines = text.split("\n").map((line) => line.trim());
  const isStray = (line: string): boolean =>
    !/^(#|$|[\w.-]+(\s*=|:\s))/.test(line) &&
    ![...values.values()].some((value) => value.includes("\n") && value.includes(line.replace(/["'`]$/, "")));
  return {
    values,
    uncut: valuesIn(text.replace(/(?<=[^\s="'`])#/g, "\0hash\0")),
    filled: new Set(
      lines.flatMap((line) => /^\w+(?=\s*=[\s"']*[^\s#"'])/.exec(line)?.[0].toUpperCase() ?? []),
    ),
    strayLines: lines.flatMap((line, index) => (isStray(line) ? [index + 1] : [])),
  };
}

/** Zero bytes are gone from the text, so they can mark what dotenv must leave alone. */
function valuesIn(text: string): Map<string, string> {
  // In double quotes, dotenv would take C:\new for a line break. One at the very end is only trimmed.
  const marked = text.replace(/\\(?=[nr](?!(\\n)?"))/g, "\\\0");
  return new Map(
    Object.entries(parse(marked)).map(([name, value]) => [
      name.toUpperCase(),
      value.replaceAll("\0hash\0", "#").replaceAll("\0", ""),
    ]),
  );
}

function readText(file: string): string {
  try {
    return decodeText(readFileSync(file));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return "";
    throw new Failure(`${file} cannot be read (${code}). Make it a text file that this user may read.`);
  }
}
