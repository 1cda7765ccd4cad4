import { existsSync } from "node:fs";
import type { Source } from "./source.ts";

/** What other projects call the same setting. Any name that differs only in its underscores counts too. */
const otherNames: Readonly<Record<string, RegExp>> = {
  DISCORD_TOKEN: /^(DISCORD_)?(BOT_)?TOKEN$/,
  DATABASE_URL: /^((DATABASE|DB|POSTGRES(QL)?)_(UR[IL]|PATH)|PGHOST|PGDATABASE)$/,
  DISCORD_CLIENT_SECRET: /^CLIENT_SECRET$/,
  DISCORD_GUILD_ID: /^(DISCORD_)?(GUILD|SERVER)(_ID)?$/,
};

/** What was written in the file, or beside it, and has no effect. No line repeats a value. */
export function oversights(source: Source, names: readonly string[]): string[] {
  const { file, saved } = source;
  const misnamed = existsSync(file) ? [] : [`${file}.txt`].filter(existsSync);
  return [
    ...misnamed.map((other) => `${other} is not read. Rename it to ${file}.`),
    ...saved.strayLines.slice(0, 3).map((line) => `${file} line ${line} is ignored. Write it as NAME=value.`),
    ...names.flatMap((name) => (source.raw(name).trim() === "" ? whyEmpty(source, name) : [])),
  ];
}

function whyEmpty({ file, saved, environment }: Source, name: string): string[] {
  if (environment[name] !== undefined && saved.values.get(name)) {
    return [`${name} is empty in the environment, which wins over ${file}. Unset it to use the file's.`];
  }
  if (saved.filled.has(name) && saved.values.get(name) === "") {
    return [`${name} is emptied by a later line of ${file}. Remove that line.`];
  }
  const letters = (text: string): string => text.replace(/[^A-Z]/g, "");
  return [...saved.values]
    .filter(([other, value]) => value && other !== name)
    .filter(([other]) => otherNames[name]?.test(other) || letters(other) === letters(name))
    .map(([other]) => `${name} is not set, and ${other} in ${file} does not stand in for it. Set ${name}.`);
}
