import { statSync } from "node:fs";
import { resolve } from "node:path";
import { Failure } from "../failure.ts";
import { mayHoldSecret } from "../secrets.ts";
import { sqlitePath } from "./file-path.ts";
import { postgresScheme, postgresUrl, refuseConnectionString } from "./postgres-url.ts";
import type { Source } from "./source.ts";
import { refuseUnfilled, unquote } from "./tidy.ts";

const name = "DATABASE_URL";

/** A SQLite file's path or a `postgres://` address, or null for the default. */
export function readDatabaseUrl(source: Source): string | null {
  const literal = unquote(source.raw(name));
  // Earlier versions took every path letter for letter, and the games that they saved there must not vanish.
  if (isFile(literal)) {
    if (mayHoldSecret(literal)) {
      throw new Failure(
        `${name} is neither an address nor a path, but an earlier version took it for a path and saved its games ` +
          "there, under a name that may show your password. Move that file, with its -wal file, to data/mokki.db, " +
          `remove its folders, and empty ${name}. Then mokki copy-to-postgres can move the games on.`,
      );
    }
    if (/^~|[$#=]|%\w+%/.test(literal)) {
      source.warnings.add(
        `${name} is taken letter for letter, as there is a database at ${resolve(literal)}. If that is not ` +
          "the place you meant, stop the bot and move the file, with its -wal file.",
      );
    }
    return literal;
  }
  const value = source.readUncut(name);
  if (value === null) return null;
  if (postgresScheme.test(value)) return postgresUrl(name, value, source);
  refuseConnectionString(name, value);
  const path = sqlitePath(value);
  refuseUnfilled(name, path);
  if (value.includes("#") && !literal.includes("#")) {
    throw new Failure(`${name} has a #. Put quotes around a path that has one, or a space before a comment.`);
  }
  if (path === ":memory:")
    source.warnings.add(`${name} is :memory:, so nothing outlives a restart. Name a file.`);
  return path;
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
