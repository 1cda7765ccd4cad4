import { existsSync } from "node:fs";
import { Failure } from "../common/failure.ts";
import { mayHoldSecret } from "../common/secrets.ts";
import { connectionStrings, postgresUrl } from "./postgres-url.ts";
import type { Source } from "./source.ts";
import { expandHome, type Mistake, refuseMistakes, unexpanded } from "./spellings.ts";

const name = "DATABASE_URL";

const pathOrAddress =
  "must be a SQLite file's path, like data/mokki.db or ./games, or an address like postgres://user:password@host/database.";

const variable: Mistake = [/\$[a-z_{]|%[a-z_]{3,}%/i, unexpanded];
const notAPath = /:\/\/|\s\w+=|[<>|*?]|[;,]$|^(?![a-z]:|[.~]*\/).*[:=]/i;

/** SQLite makes a new, empty database at any path, so a mistake in one would look like lost games. */
const fileMistakes: readonly Mistake[] = [
  ...connectionStrings,
  [
    /^(jdbc:)?(file|sqlite3?)(\+\w+)?:|\.db\?/i,
    "must be only the path of a SQLite file, with no options, like data/mokki.db or /srv/mokki.db.",
  ],
  variable,
  [notAPath, pathOrAddress],
  [/(^~?|[\\/])\.{0,2}$/, "names a folder. Add a file's name, such as mokki.db."],
];

const folderCure =
  "must be the path of a folder on this machine, like backups or /srv/backups. Leave it empty for no backups.";
const folderMistakes: readonly Mistake[] = [
  variable,
  [notAPath, folderCure],
  [/^(true|false|yes|no|on|off|none|null|[01])$/i, folderCure],
];

const pathMistakes: readonly Mistake[] = [
  [/["“”„‘’`]|^'|'$/, "has a quote without its pair. Remove it."],
  [/^~[^\\/]/, "starts with ~ and a name. Write ~/ or the whole path."],
  [/^\/?path\/to\//, "is still an example. Write the real path."],
];

const windowsPath: Mistake = [
  /^[a-z]:|\\/i,
  "has a backslash or a drive letter, which only Windows knows. Write the path with / instead.",
];

/** A server's address without its scheme, such as localhost/mokki, or a word that names no file, such as postgres. */
const looksLikeServer =
  /^(?![.~]*[\\/]|.*\.(db|sqlite)3?$)(.*@|(localhost|[\d.]{7,}|[\w.-]+\.(com?|net|org|io|fi|tech|app|dev|cloud|internal|local))(\/|$)|(postgres(ql)?|sqlite3?|mysql|memory|null|none|undefined|true|false|default)$)/i;

/** A SQLite file's path or a `postgres://` address. */
export function databaseUrl(value: string, source: Source): string {
  if (value.startsWith("postgres://")) return postgresUrl(name, value, source);
  if (value === ":memory:") return value;
  const file = path(name, value, source, fileMistakes);
  if (!mayHoldSecret(value) && (!looksLikeServer.test(value) || existsSync(value))) return file;
  throw new Failure(`${name} ${pathOrAddress}`);
}

export function backupFolder(value: string, source: Source): string {
  return path("BACKUP_DIR", value, source, folderMistakes);
}

function path(setting: string, value: string, source: Source, mistakes: readonly Mistake[]): string {
  const ofPlatform = process.platform === "win32" ? [] : [windowsPath];
  refuseMistakes(setting, value, [...mistakes, ...pathMistakes, ...ofPlatform]);
  const line = source.environment[setting] === undefined ? source.saved(setting)?.text : "";
  if (!/^[^"'`#]*[^\s"'`#]#/.test(line ?? "")) return expandHome(value);
  throw new Failure(
    `${setting} has a #. Put quotes around a path that has one, or a space before a comment.`,
  );
}
