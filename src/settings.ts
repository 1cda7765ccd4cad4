import { Failure } from "./failure.ts";
import { defaultZone } from "./games/calendar.ts";
import { readDatabaseUrl } from "./settings/database-url.ts";
import { readClientSecret, readHost, readPublicUrl } from "./settings/live-board.ts";
import { oversights } from "./settings/oversights.ts";
import { Source } from "./settings/source.ts";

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

export interface LiveSettings {
  readonly url: string;
  readonly host: string;
  readonly port: number;
  readonly clientSecret: string | null;
}

export interface Settings {
  /** Null without a token: then the playground starts, and no other Discord setting is read. */
  readonly discord: DiscordSettings | null;
  readonly databaseUrl: string;
  readonly playground: { readonly port: number; readonly databaseUrl: string };
  /** Null without PUBLIC_URL. The playground has a live board of its own. */
  readonly live: LiveSettings | null;
  readonly logLevel: string;
  readonly metricsPort: number | null;
  readonly supportUrl: string | null;
  readonly timeZone: string;
  /** What works, but is probably not what was meant. */
  readonly warnings: readonly string[];
}

const logLevels = ["trace", "debug", "info", "warn", "error", "fatal", "silent"];
const highestPort = 65_535;
const mostShards = 4096;

export const defaultDatabases = { bot: "data/mokki.db", playground: "data/playground.db" };

/** Each throws a `Failure` with the cure. `mokki doctor` runs them one by one. */
export const readers = {
  DISCORD_TOKEN: readToken,
  DISCORD_API_URL: readApiUrl,
  DISCORD_GUILD_ID: readGuildId,
  SHARD_COUNT: readShardCount,
  SHARD_IDS: readShards,
  DATABASE_URL: readDatabaseUrl,
  PORT: (source: Source): number => readNumber(source, "PORT", 0, highestPort) ?? 3000,
  PUBLIC_URL: readPublicUrl,
  HOST: (source: Source): string | null => (readPublicUrl(source) ? readHost(source) : null),
  DISCORD_CLIENT_SECRET: readClientSecret,
  METRICS_PORT: (source: Source): number | null => readNumber(source, "METRICS_PORT", 0, highestPort),
  LOG_LEVEL: readLogLevel,
  SUPPORT_URL: readSupportUrl,
  TIME_ZONE: readTimeZone,
};

export function loadSettings(file = ".env", environment: NodeJS.ProcessEnv = process.env): Settings {
  const source = new Source(file, environment);
  const token = readToken(source);
  const databaseUrl = readDatabaseUrl(source);
  return {
    discord: token
      ? { token, apiUrl: readApiUrl(source), guildId: readGuildId(source), shards: readShards(source) }
      : null,
    databaseUrl: databaseUrl ?? defaultDatabases.bot,
    playground: { port: readers.PORT(source), databaseUrl: databaseUrl ?? defaultDatabases.playground },
    live: readLive(source),
    logLevel: readLogLevel(source),
    metricsPort: readers.METRICS_PORT(source),
    supportUrl: readSupportUrl(source),
    timeZone: readTimeZone(source),
    warnings: warningsOf(source),
  };
}

/** Complete once every setting has been read. */
export function warningsOf(source: Source): string[] {
  return [...oversights(source, Object.keys(readers)), ...source.warnings];
}

/** Explains why the port that a setting names could not be listened on. Any other error is returned as it is. */
export function portFailure(setting: string, port: number, error: unknown): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall !== "listen") return error;
  const problem = code === "EADDRINUSE" ? "is in use by another program" : `cannot be opened (${code})`;
  return new Failure(`${setting} ${port} ${problem}. Set ${setting} to a free port above 1023.`);
}

/** Shells and hosts set HOST for their own ends, so it is only read when it is needed. */
function readLive(source: Source): LiveSettings | null {
  const url = readPublicUrl(source);
  if (url === null) return null;
  return { url, host: readHost(source), port: readers.PORT(source), clientSecret: readClientSecret(source) };
}

function readToken(source: Source): string | null {
  const token =
    source.read("DISCORD_TOKEN")?.replace(/^(authorization:\s*)?(bot|bearer)\s+|[;,]$/gi, "") ?? null;
  if (token === null || (/^[!-~]+$/.test(token) && !/["'`]/.test(token))) return token;
  throw new Failure(
    "DISCORD_TOKEN has a space or a character that no token has. Copy it again from Bot in the developer portal.",
  );
}

/** The value is not repeated in the failure, as an address may hold a password. */
function readApiUrl(source: Source): string | null {
  const value = source.read("DISCORD_API_URL");
  if (value === null) return null;
  if (!/^https?:\/\/[^\s?#]+$/i.test(value) || !URL.canParse(value)) {
    throw new Failure(
      "DISCORD_API_URL must be an address like http://127.0.0.1:8080/api. Leave it empty to use Discord itself.",
    );
  }
  // discord.js adds the version.
  return value.replace(/(\/v10)?\/*$/, "");
}

function readSupportUrl(source: Source): string | null {
  const value = source.readUncut("SUPPORT_URL")?.replace(/^<(http.*)>$/, "$1") ?? null;
  if (value === null || /^https?:\/\/[^\s<>]{1,500}$/i.test(value)) return value;
  throw new Failure(
    "SUPPORT_URL must be a web address of up to 500 characters, starting with https://, or empty.",
  );
}

function readTimeZone(source: Source): string {
  const timeZone = source.read("TIME_ZONE") ?? defaultZone;
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    throw new Failure(
      "TIME_ZONE must be the name of a time zone, such as Europe/Helsinki. Leave it empty for UTC.",
    );
  }
}

function readGuildId(source: Source): string | null {
  const value = source.read("DISCORD_GUILD_ID");
  if (value === null || /^\d{1,20}$/.test(value)) return value;
  throw new Failure(
    "DISCORD_GUILD_ID must be a server's id, in digits. In Discord's developer mode, choose Copy Server ID.",
  );
}

function readLogLevel(source: Source): string {
  const level = source.read("LOG_LEVEL")?.toLowerCase().replace("warning", "warn") ?? "info";
  if (logLevels.includes(level)) return level;
  throw new Failure(`LOG_LEVEL must be one of ${logLevels.join(", ")}.`);
}

function readNumber(source: Source, name: string, least: number, most: number): number | null {
  const value = source.read(name);
  if (value === null) return null;
  if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
  throw new Failure(`${name} must be a whole number from ${least} to ${most}, or empty.`);
}

function readShardCount(source: Source): number | null {
  return readNumber(source, "SHARD_COUNT", 1, mostShards);
}

function readShards(source: Source): Shards | null {
  const count = readShardCount(source);
  const list = source.read("SHARD_IDS");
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
