import { isIP } from "node:net";
import { z } from "zod";
import { Failure } from "../common/failure.ts";
import { defaultZone } from "../games/calendar.ts";
import { backupFolder, databaseUrl } from "./database-url.ts";
import type { Source } from "./source.ts";

export interface Shards {
  readonly count: number;
  /** The ones that this process runs. */
  readonly ids: readonly number[];
}

const logLevels = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;
const port = wholeNumber(0, 65_535);
const shardCount = optional(wholeNumber(1, 4096));
/** A link adds 49 characters to it, and a button's address holds 512. */
const longestPublicUrl = 400;

/** Every setting. A message follows the setting's name, gives the cure, and never repeats the value. */
function schemaFor(source: Source) {
  return {
    DISCORD_TOKEN: optional(secret("token", "Bot")),
    DISCORD_API_URL: optional(
      webAddress(
        /^[^?#]+$/,
        "must be an address like http://127.0.0.1:8080/api. Leave it empty to use Discord itself.",
      ),
    ),
    DISCORD_GUILD_ID: optional(
      z
        .string()
        .regex(
          /^\d{1,20}$/,
          "must be a server's id, in digits. In Discord's developer mode, choose Copy Server ID.",
        ),
    ),
    SHARD_COUNT: shardCount,
    SHARD_IDS: z
      .string()
      .optional()
      .transform((list) => shards(parse(source, "SHARD_COUNT", shardCount), list)),
    DATABASE_URL: optional(z.string().transform((value) => databaseUrl(value, source))),
    BACKUP_DIR: optional(z.string().transform((value) => backupFolder(value, source))),
    PORT: port.default(3000),
    PUBLIC_URL: optional(
      webAddress(
        new RegExp(`^[^?#@*;']{1,${longestPublicUrl}}$`),
        `must be an address like https://mokki.example.org, of up to ${longestPublicUrl} characters, with no ?, # or password. Leave it empty to serve no pages.`,
      )
        .transform((value) => new URL(value))
        .refine(
          ({ protocol, hostname }) => protocol === "https:" || isLoopback(hostname),
          "must start with https://, as players sign in over it. Put a reverse proxy in front: see docs/hosting-the-page.md. Only localhost may use http://.",
        )
        .transform(({ href }) => href.replace(/\/*$/, "/")),
    ),
    HOST: z
      .string()
      .refine(
        (host) => isIP(host) > 0 || /^[a-z\d][a-z\d.-]{0,252}$/i.test(host),
        "must be an address of this machine with no port, such as 127.0.0.1 or 0.0.0.0.",
      )
      .default("127.0.0.1"),
    DISCORD_CLIENT_SECRET: optional(secret("secret", "OAuth2")),
    METRICS_PORT: optional(port),
    LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(z.enum(logLevels, `must be one of ${logLevels.join(", ")}.`))
      .default("info"),
    SUPPORT_URL: optional(
      webAddress(
        /^.{1,500}$/,
        "must be a web address of up to 500 characters, starting with https://, or empty.",
      ),
    ),
    TIME_ZONE: z
      .string()
      .transform(zoneNamed)
      .pipe(z.string("must be the name of a time zone, such as Europe/Helsinki. Leave it empty for UTC."))
      .default(defaultZone),
  };
}

type Schema = ReturnType<typeof schemaFor>;
export type SettingName = keyof Schema;
export type SettingValues = { [Name in SettingName]: z.output<Schema[Name]> };

export function settingNames(source: Source): SettingName[] {
  return Object.keys(schemaFor(source)) as SettingName[];
}

/** One at a time, so that a mistake in a setting stops only the commands that need it. Throws a `Failure`. */
export function readSetting<Name extends SettingName>(source: Source, name: Name): SettingValues[Name] {
  return parse<unknown>(source, name, schemaFor(source)[name]) as SettingValues[Name];
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\]|::1)$/.test(hostname);
}

function parse<Value>(source: Source, name: string, schema: z.ZodType<Value>): Value {
  const value = source.read(name);
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const hint = value?.includes("#") ? " A comment needs a space before its #." : "";
  throw new Failure(`${name} ${result.error.issues[0]?.message}${hint}`);
}

function optional<Value>(schema: z.ZodType<Value>): z.ZodType<Value | null> {
  return schema.nullable().default(null);
}

function wholeNumber(least: number, most: number): z.ZodType<number> {
  const fits = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
  return z
    .string()
    .refine(fits, `must be a whole number from ${least} to ${most}, or empty.`)
    .transform(Number);
}

function secret(kind: string, page: string): z.ZodType<string> {
  const cure = `has a space or a character that no ${kind} has. Copy it again from ${page} in the developer portal.`;
  return z.string().regex(/^(?!.*["'`#;,\\])[!-~]{1,200}$/, cure);
}

function webAddress(form: RegExp, cure: string): z.ZodType<string> {
  const fits = (text: string): boolean =>
    /^https?:\/\/[^\s<>]+$/i.test(text) && URL.canParse(text) && form.test(new URL(text).href);
  return z.string().refine(fits, cure);
}

function zoneNamed(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

function shards(count: number | null, list: string | undefined): Shards | null {
  if (count === null) {
    if (list === undefined) return null;
    throw new Failure(
      "SHARD_IDS needs SHARD_COUNT. Set it to the number of shards in all processes together.",
    );
  }
  const ids = (list ?? `0-${count - 1}`).split(",").flatMap((range) => {
    const [, from, to = from] = /^\s*(\d+)\s*(?:-\s*(\d+)\s*)?$/.exec(range) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (first <= last && last < count)
      return Array.from({ length: last - first + 1 }, (_, step) => first + step);
    throw new Failure(
      `SHARD_IDS must list shards from 0 to ${count - 1}, as SHARD_COUNT is ${count}. Write them like 0,1 or 0-3.`,
    );
  });
  return { count, ids: [...new Set(ids)] };
}
