import { existsSync } from "node:fs";
import { postgresVariables } from "./postgres-url.ts";
import { readSetting, type SettingName, type SettingValues, type Shards, settingNames } from "./schema.ts";
import { Source } from "./source.ts";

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
  readonly backupDir: string | null;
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

export const defaultDatabases = { bot: "data/mokki.db", playground: "data/playground.db" };

/**
 * The database of `backup`, `restore` and the like, if DATABASE_URL names none. It is the one that a start would open,
 * but the bot's wherever that exists: a service's token is seldom set in the shell or cron job that backs it up.
 */
export function defaultForCommands(source: Source): string {
  const hasToken = (source.environment.DISCORD_TOKEN ?? source.saved("DISCORD_TOKEN")?.value)?.trim();
  return defaultDatabases[hasToken || existsSync(defaultDatabases.bot) ? "bot" : "playground"];
}

export function loadSettings(file = ".env", environment: NodeJS.ProcessEnv = process.env): Settings {
  const source = new Source(file, environment);
  const read = <Name extends SettingName>(name: Name): SettingValues[Name] => readSetting(source, name);
  const token = read("DISCORD_TOKEN");
  const databaseUrl = read("DATABASE_URL");
  const [url, port] = [read("PUBLIC_URL"), read("PORT")];
  return {
    discord: token
      ? {
          token,
          apiUrl: read("DISCORD_API_URL"),
          guildId: read("DISCORD_GUILD_ID"),
          shards: read("SHARD_IDS"),
        }
      : null,
    databaseUrl: databaseUrl ?? defaultDatabases.bot,
    backupDir: read("BACKUP_DIR"),
    playground: { port, databaseUrl: databaseUrl ?? defaultDatabases.playground },
    // Shells and hosts set HOST for their own ends, so it is only read when it is needed.
    live: url ? { url, host: read("HOST"), port, clientSecret: read("DISCORD_CLIENT_SECRET") } : null,
    logLevel: read("LOG_LEVEL"),
    metricsPort: read("METRICS_PORT"),
    supportUrl: read("SUPPORT_URL"),
    timeZone: read("TIME_ZONE"),
    warnings: warningsOf(source, databaseUrl),
  };
}

/** `databaseUrl` is null if it is not set, and undefined if it was refused. */
export function warningsOf(source: Source, databaseUrl: string | null | undefined): string[] {
  const mayBePostgres = databaseUrl === undefined || databaseUrl?.startsWith("postgres://");
  const warnings = source.ignoredLines([
    ...settingNames(source),
    ...(mayBePostgres ? postgresVariables : []),
  ]);
  if (databaseUrl === ":memory:")
    warnings.push("DATABASE_URL is :memory:, so nothing outlives a restart. Name a file.");
  return warnings;
}
