import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { Failure } from "../failure.ts";
import { mayHoldSecret } from "../secrets.ts";
import { unexpanded } from "./tidy.ts";

const home = /^(~|\$HOME|\$\{HOME\}|%USERPROFILE%|\$env:USERPROFILE)(?=[\\/]|$)/i;
const drive = /^[a-z]:/i;
const databaseEnding = /\.(db|sqlite)3?$/i;
const notFiles = /^(postgres(ql)?|sqlite3?|mysql|memory|null|none|undefined|true|false|default)$/i;
const host = /^(localhost|[\d.]{7,}|[\w.-]+\.(com?|net|org|io|fi|tech|app|dev|cloud|internal|local))(\/|$)/i;

export function expandHome(path: string): string {
  return path.replace(home, homedir);
}

/** The SQLite file that DATABASE_URL means. No failure repeats the value, which may hold a password. */
export function sqlitePath(value: string): string {
  const written = withoutScheme(value);
  if (written === ":memory:") return written;
  const rest = written.replace(home, "");
  if (mayHoldSecret(written) || isNoPath(written, rest)) {
    throw refusal("must be a SQLite file's path, or an address like postgres://user:password@host/database.");
  }
  if (/\$[a-z_{]|%[a-z_]{3,}%/i.test(rest)) throw unexpanded("DATABASE_URL");
  if (/["“”„‘’`]|^'|'$/.test(rest)) throw refusal("has a quote without its pair. Remove it.");
  if (rest.startsWith("~")) throw refusal("starts with ~ and a name. Write ~/ or the whole path.");
  if (/^\/?path\/to\//.test(rest)) throw refusal("is still an example. Write the file's real path.");
  if (/(^|[\\/])\.{0,2}$/.test(rest)) throw refusal("names a folder. Add a file's name, such as mokki.db.");
  if (process.platform !== "win32" && (drive.test(rest) || rest.includes("\\"))) {
    throw refusal(
      "has a backslash or a drive letter, which only Windows knows. Write it like data/mokki.db.",
    );
  }
  return expandHome(written);
}

function refusal(reason: string): Failure {
  return new Failure(`DATABASE_URL ${reason}`);
}

function isNoPath(written: string, rest: string): boolean {
  if (/\s\w+=|[<>|*?]|[;,]$/.test(rest) || notFiles.test(written)) return true;
  if (/^(\.{1,2}[\\/]|\/[^/])/.test(rest) || drive.test(rest)) return false;
  if (/[:=]/.test(rest)) return true;
  const isAddress = rest.includes("@") || host.test(rest);
  return isAddress && !databaseEnding.test(rest) && !existsSync(rest.replace(/\/.*/, ""));
}

/** As other libraries write it: `file:./a.db`, `sqlite:a.db`, `sqlite://a.db`, `sqlite:////srv/a.db`. */
function withoutScheme(value: string): string {
  const [, scheme, slashes = "", path = ""] =
    /^(?:jdbc:)?(file|sqlite3?)(?:\+\w+)?:(\/*)(.*)$/i.exec(value) ?? [];
  if (scheme === undefined) return value;
  if (mayHoldSecret(path) || path.includes("?")) {
    throw refusal("takes no options for a SQLite file. Write only its path.");
  }
  const isFile = scheme.toLowerCase() === "file";
  const name = isFile ? decoded(path) : path;
  if (/^(\.{1,2}[\\/]|~|[a-z]:|:memory:$)/i.test(name) || slashes === "" || slashes === "//") return name;
  if (slashes === "///" && !isFile) {
    throw refusal(
      "starts with sqlite:///, which is this folder to some programs and the root to others. " +
        "Write only the path, like data/mokki.db or /srv/mokki.db.",
    );
  }
  return `/${name}`;
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
