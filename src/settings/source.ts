import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import { Failure } from "../common/failure.ts";
import { decodeText } from "../common/text-file.ts";
import { invisible, refuseMistakes, respell, unfilled, unreadable } from "./spellings.ts";

interface Line {
  readonly number: number;
  readonly text: string;
  /** In capitals. Empty if the line is not NAME=value. */
  readonly name: string;
  readonly value: string;
}

/** Where settings are read from. The environment wins over the file, even where its value is empty. */
export class Source {
  readonly #lines: readonly Line[];

  constructor(
    readonly file = ".env",
    readonly environment: NodeJS.ProcessEnv = process.env,
  ) {
    this.#lines = readText(file)
      .split(/\r\n?|\n/)
      .map((text, index) => ({ number: index + 1, text, ...parseLine(text) }))
      .filter(({ text }) => !/^\s*(#|$)/.test(text));
  }

  /** In its usual spelling. Undefined if it is absent or empty. */
  read(name: string): string | undefined {
    const given = this.environment[name]?.trim();
    const saved = this.saved(name)?.value.trim() ?? "";
    refuseMistakes(name, given ?? saved, [unreadable]);
    // Docker's --env-file passes on a line's quotes and comment, so the environment is parsed like the file.
    const value = respell(name, given === undefined ? saved : parseLine(`${name}=${given}`).value);
    refuseMistakes(name, value, unfilled);
    return value || undefined;
  }

  /** The line of the file that counts for a setting. */
  saved(name: string): Line | undefined {
    return this.#lines.findLast((line) => line.name === name);
  }

  /** A warning for each line that has no effect, given the settings that are in use. None repeats a value. */
  ignoredLines(names: readonly string[]): string[] {
    const { file } = this;
    if (!existsSync(file) && existsSync(`${file}.txt`))
      return [`${file}.txt is not read. Rename it to ${file}.`];
    return this.#lines.flatMap((line) => {
      const reason = this.#whyIgnored(line, names);
      return reason ? [`${file} line ${line.number} is ignored. ${reason}`] : [];
    });
  }

  #whyIgnored({ name, value, text }: Line, names: readonly string[]): string | null {
    if (name === "") return "Write it as NAME=value.";
    if (value === "") return null;
    if (!names.includes(name)) {
      // A pasted secret with an = in it would pass for a name, so only a name in capitals is repeated.
      const shown = /^[A-Z_-]+$/.test(name) && text.includes(name) ? name : "Its name";
      return `${shown} is not a setting in use. Compare it with .env.example.`;
    }
    if (this.environment[name]?.trim() === "") {
      return `${name} is empty in the environment, which wins. Unset it to use the file's.`;
    }
    return this.saved(name)?.value === "" ? `${name} is emptied by a later line. Remove that one.` : null;
  }
}

/** A missing file is an empty one. */
function readText(file: string): string {
  let text = "";
  try {
    text = decodeText(readFileSync(file));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return "";
    throw new Failure(`${file} cannot be read (${code}). Make it a text file that this user may read.`);
  }
  if (!text.includes("\0")) return text.replace(invisible, "");
  throw new Failure(
    `${file} has zero bytes: it is UTF-16 without a byte-order mark, or PowerShell's >> has added UTF-16 to it. ` +
      "Write it again as UTF-8.",
  );
}

/**
 * dotenv would cut a password at its #, and take the \n of "C:\new" for a line break, so those two are hidden
 * from it behind zero bytes. A line may begin as in a shell, cmd, PowerShell, a Dockerfile or a Compose file.
 */
function parseLine(line: string): Pick<Line, "name" | "value"> {
  const hidden = line
    .replace(/^\s*((set|declare -x|env|-)\s+|\$env:)(?=\w+\s*=)/i, "")
    .replace(/(?<!\s|^[^=]*=\s*(["'`].*["'`])?)#/g, "\0hash")
    .replace(/\\(?=[nr](?!(\\n)?"))/g, "\\\0-");
  const [name = "", value = ""] = Object.entries(parse(hidden))[0] ?? [];
  return { name: name.toUpperCase(), value: value.replaceAll("\0hash", "#").replaceAll("\0-", "") };
}
