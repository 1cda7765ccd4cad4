import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { Failure } from "./failure.ts";
import { decodeText } from "./text-file.ts";

export interface Shards {
  readonly count: number;
  /** The ones that this process runs. */
  readonly ids: readonly number[];
}

interface DiscordSettings {
  readonly token: string;
  readonly apiUrl: string | null;
  readonly guildId: string | null;
  readonly shards: Shards | null;
}

export interface Settings {
  /** Null without a token: then the playground starts, and no other Discord setting is read. */
  readonly discord: DiscordSettings | null;
  readonly databaseUrl: string;
  readonly playground: { readonly port: number; readonly databaseUrl: string };
  readonly logLevel: string;
  readonly metricsPort: number | null;
  readonly supportUrl: string | null;
}

/** A setting's value, or null if it is absent or empty. */
type Read = (name: string) => string | null;

const logLevels = ["trace", "debug", "info", "warn", "error", "fatal", "silent"];
const highestPort = 65_535;
const mostShards = 4096;

/** The environment wins over the file, even where its value is empty. */
export function loadSettings(file = ".env", environment: NodeJS.ProcessEnv = process.env): Settings {
  const saved = readFile(file);
  const read: Read = (name) => tidy(name, environment[name] ?? saved.get(name) ?? "");
  const token = readToken(read);
  const databaseUrl = read("DATABASE_URL");
  return {
    discord: token
      ? { token, apiUrl: readApiUrl(read), guildId: readGuildId(read), shards: readShards(read) }
      : null,
    databaseUrl: databaseUrl ?? "data/mokki.db",
    playground: {
      port: readNumber(read, "PORT", 0, highestPort) ?? 3000,
      databaseUrl: databaseUrl ?? "data/playground.db",
    },
    logLevel: readLogLevel(read),
    metricsPort: readNumber(read, "METRICS_PORT", 0, highestPort),
    supportUrl: readSupportUrl(read),
  };
}

/** Explains why the port that a setting names could not be listened on. Any other error is returned as it is. */
export function portFailure(setting: string, port: number, error: unknown): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall !== "listen") return error;
  const problem = code === "EADDRINUSE" ? "is in use by another program" : `cannot be opened (${code})`;
  return new Failure(`${setting} ${port} ${problem}. Set ${setting} to a free port above 1023.`);
}

function readFile(file: string): Map<string, string> {
  try {
    // Zero bytes are UTF-16 without a mark, which PowerShell's >> also appends to a UTF-8 file.
    const text = decodeText(readFileSync(file)).replace(/[\0\p{Cf}]/gu, "");
    return new Map(Object.entries(parse(text)).map(([name, value]) => [name.toUpperCase(), value]));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return new Map();
    throw new Failure(`${file} cannot be read (${code}). Make it a text file that this user may read.`);
  }
}

/** Docker's --env-file keeps quotes in a value, and word processors curl them. */
function tidy(name: string, value: string): string | null {
  const bare = value
    .trim()
    .replace(/^["'“”‘’](.*)["'“”‘’]$/su, "$1")
    .trim();
  if (/[\uFFFD\p{Cc}]/u.test(bare)) {
    throw new Failure(
      `${name} has characters that cannot be read. Keep it on one line, and save .env as UTF-8.`,
    );
  }
  return bare || null;
}

function readToken(read: Read): string | null {
  const token = read("DISCORD_TOKEN")?.replace(/^bot\s+/i, "") ?? null;
  if (token === null || /^[!-~]+$/.test(token)) return token;
  throw new Failure(
    "DISCORD_TOKEN has a space or a character that no token has. Copy it again from Bot in the developer portal.",
  );
}

/** The value is not repeated in the failure, as an address may hold a password. */
function readApiUrl(read: Read): string | null {
  const value = read("DISCORD_API_URL");
  if (value === null) return null;
  if (!/^https?:\/\/[^\s?#]+$/i.test(value) || !URL.canParse(value)) {
    throw new Failure(
      "DISCORD_API_URL must be an address like http://127.0.0.1:8080/api. Leave it empty to use Discord itself.",
    );
  }
  // discord.js adds the version.
  return value.replace(/(\/v10)?\/*$/, "");
}

function readSupportUrl(read: Read): string | null {
  const value = read("SUPPORT_URL");
  if (value === null || /^https?:\/\/[^\s<>]{1,500}$/i.test(value)) return value;
  throw new Failure("SUPPORT_URL must be a web address of up to 500 characters, or empty.");
}

function readGuildId(read: Read): string | null {
  const value = read("DISCORD_GUILD_ID");
  if (value === null || /^\d{1,20}$/.test(value)) return value;
  throw new Failure(
    "DISCORD_GUILD_ID must be a server's id, in digits. In Discord's developer mode, choose Copy Server ID.",
  );
}

function readLogLevel(read: Read): string {
  const level = read("LOG_LEVEL")?.toLowerCase() ?? "info";
  if (logLevels.includes(level)) return level;
  throw new Failure(`LOG_LEVEL must be one of ${logLevels.join(", ")}.`);
}

function readNumber(read: Read, name: string, least: number, most: number): number | null {
  const value = read(name);
  if (value === null) return null;
  if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
  throw new Failure(`${name} must be a whole number from ${least} to ${most}, or empty.`);
}

function readShards(read: Read): Shards | null {
  const count = readNumber(read, "SHARD_COUNT", 1, mostShards);
  const list = read("SHARD_IDS");
  if (count === null) {
    if (list === null) return null;
    throw new Failure(
      "SHARD_IDS needs SHARD_COUNT. Set it to the number of shards in all processes together.",
    );
  }
  const parts = (list ?? `0-${count - 1}`).match(/\d+\s*[-–]\s*\d+|[^\s,;[\]]+/g) ?? [""];
  return { count, ids: [...new Set(parts.flatMap((part) => shardRange(part, count)))] };
}

function shardRange(part: string, count: number): number[] {
  const [, from, to = from] = /^(\d+)(?:\s*[-–]\s*(\d+))?$/.exec(part) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (first <= last && last < count)
    return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  throw new Failure(
    `SHARD_IDS must list shards from 0 to ${count - 1}, as SHARD_COUNT is ${count}. Write them like 0,1 or 0-3.`,
  );
}
