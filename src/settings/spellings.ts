import { homedir } from "node:os";
import { Failure } from "../common/failure.ts";

/** Copying from a web page or a chat can bring these along. */
export const invisible = /[\p{Cf}\u3164]/gu;
const home = /^(~|\$HOME|\$\{HOME\})(?=[\\/]|$)/;

/**
 * The other ways to write a value that the manual promises, applied in order: the settings that a row is
 * for, what may be written, and what it means. Any other spelling is left for the schema to refuse.
 */
const spellings: readonly (readonly [names: RegExp, written: RegExp, meant: string])[] = [
  [/./, /^["'`“”„‘’](.*)["'`“”‘’][;,]?$/u, "$1"],
  [/^DISCORD_TOKEN$/, /^Bot\s/i, ""],
  [/^(PUBLIC|SUPPORT)_URL$/, /^<(http.*)>$/, "$1"],
  [/^DISCORD_API_URL$/, /(\/v10)?\/*$/, ""],
  [/^HOST$/, /^\[(.*)\]$/, "$1"],
  [/^LOG_LEVEL$/, /^warning$/i, "warn"],
  [/^DATABASE_URL$/, /^(jdbc:)?postgres(ql)?(\+\w+)?:\/\//i, "postgres://"],
  [/^DATABASE_URL$/, /^(file:|sqlite:|file:\/\/(?=\/)|sqlite:\/\/\/(?=\/))(?!\/\/|.*%)/i, ""],
  [/^(DATABASE_URL|BACKUP_DIR|PGPASSFILE|PGSSL.*)$/, home, "~"],
];

/** What is wrong with a value, and the cure. It never repeats the value, which may be a secret. */
export type Mistake = readonly [written: RegExp, cure: string];

export const unexpanded =
  "has a variable that nothing has filled in. Mökki does not expand them: write the value itself.";

export const unreadable: Mistake = [
  /[\uFFFD\p{Cc}]/u,
  "has characters that cannot be read. Keep it on one line, and save .env as UTF-8.",
];

/** Templates and dashboards leave these in a value of any setting. */
export const unfilled: readonly Mistake[] = [
  [/\$\{.+\}|\$\(([A-Z_]+|[a-z]+ .*)\)|\{\{.+\}\}|^\$[A-Z][A-Z_]*$|^%[A-Z_]+%$/, unexpanded],
  [
    /^<.*>$|[<[{][a-z _-]*(password|user|host|port|database|token|your)[a-z _-]*[>\]}]|[*•]{4}|^your[ _-]?(bot[ _-]?)?token/i,
    "still has a placeholder or a masked password. Put the real value there, without brackets.",
  ],
];

/** The value in its usual spelling, also if the setting's whole line was pasted as its value. */
export function respell(name: string, value: string): string {
  const pastedName = new RegExp(`^(export\\s+)?${name}\\s*=`, "i");
  return spellings
    .filter(([names]) => names.test(name))
    .reduce(
      (text, [, written, meant]) => text.replace(written, meant).trim(),
      value.replace(invisible, "").trim().replace(pastedName, "").trim(),
    );
}

export function refuseMistakes(name: string, value: string, mistakes: readonly Mistake[]): void {
  const [, cure] = mistakes.find(([written]) => written.test(value)) ?? [];
  if (cure) throw new Failure(`${name} ${cure}`);
}

export function expandHome(path: string): string {
  return path.replace(home, homedir);
}
