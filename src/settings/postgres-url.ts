import { existsSync } from "node:fs";
import { Failure } from "../common/failure.ts";
import type { Source } from "./source.ts";
import { expandHome, type Mistake, refuseMistakes, unexpanded, unfilled, unreadable } from "./spellings.ts";

const example = "postgres://user:password@host/database";
const certificateFiles = ["sslrootcert", "sslcert", "sslkey"];

/** The driver's own settings, which fill in what an address leaves out. */
export const postgresVariables = [
  ...["PGHOST", "PGPORT", "PGUSER", "PGPASSWORD", "PGDATABASE", "PGPASSFILE", "PGOPTIONS"],
  ...["PGSSLMODE", "PGSSLROOTCERT", "PGSSLCERT", "PGSSLKEY", "PGSSLNEGOTIATION"],
];

/** What providers' dashboards offer beside the address. */
export const connectionStrings: readonly Mistake[] = [
  [
    /^\S*psql\s|\spsql\s|\S[\s="']+postgres(ql)?:\/\//i,
    `has a command or a name before the address. Keep only the part like ${example}.`,
  ],
  [
    /(^|[\s;])(host|server|dbname|database|user( id|name)?|password)\s*=/i,
    `is a list of keys and values. Write it as an address: ${example}.`,
  ],
];

const endsEarly =
  "has a password with a character that ends it early. Write # as %23, / as %2F and ? as %3F.";
const notWhole =
  "is not a whole address. Write it like postgres://user:password@host:5432/database, with one host, and any options after a ?.";

const addressMistakes: readonly Mistake[] = [
  ...unfilled,
  // Only a whole part like $DB_PASSWORD, as a real password may have a $ too.
  [/[:/@=](\$(?=[A-Z_]*(_|PASS|USER|HOST|PORT))[A-Z_]+|%[A-Z_]{4,}%)([:/@?&]|$)/, unexpanded],
  [/@host\/database$/, "is still the example. Put in your own user, password, host and database."],
  // An @ after the host, unless an option holds it: the driver would take a part of the password for the host.
  [/\/\/[^/?#]*[/?#].*(?<![?&](user|password|options|host|ssl\w+)=[^&#]*)@|[?&]password=[^&]*#/, endsEarly],
  [/^postgres:\/\/[^?]*\/[^?]*[="'`]/, notWhole],
];

/** An address may have a user and no host, which `URL` does not allow. */
const noHost = "no-host";

/** The address in the form that the driver reads as it was meant. `name` is what a failure calls it. */
export function postgresUrl(name: string, value: string, source: Source): string {
  if (!value.startsWith("postgres://")) {
    refuseMistakes(name, value, connectionStrings);
    throw new Failure(`${name} must be an address that starts with postgres://.`);
  }
  refuseMistakes(name, value, addressMistakes);
  const address = value.replace("@/", `@${noHost}/`);
  if (!URL.canParse(address)) throw new Failure(`${name} ${notWhole}`);
  try {
    // The driver takes every % literally as soon as one of them starts no escape.
    if (!/%(?![\da-f]{2})/i.test(value)) decodeURIComponent(value);
  } catch {
    throw new Failure(`${name} has a % that is read as an escape. In a password, write % as %25.`);
  }
  exportVariables(new URL(address), source);
  const [, place = "", query = ""] = /^([^?#]*)\??([^#]*)/.exec(value) ?? [];
  const options = withTlsOptions(name, query, source.environment);
  return `${place}${options && `?${options}`}`;
}

/**
 * The driver reads its variables from the environment, so those in .env are put there. One that the address
 * overrides is not checked: .env may hold it for another program.
 */
function exportVariables(address: URL, source: Source): void {
  const inAddress: Record<string, string> = {
    PGHOST: address.hostname === noHost ? "" : address.hostname,
    PGPORT: address.port,
    PGUSER: address.username,
    PGPASSWORD: address.password,
    PGDATABASE: address.pathname.slice(1),
  };
  for (const name of postgresVariables.filter((variable) => !inAddress[variable])) {
    const value = name === "PGPASSWORD" ? readPassword(source) : expandHome(source.read(name) ?? "");
    if (name === "PGPORT" && value && !/^\d{1,5}$/.test(value))
      throw new Failure("PGPORT must be a number, or empty.");
    if (value) source.environment[name] = value;
    else delete source.environment[name];
  }
}

/** Any text may be a password, so it is not respelled. */
function readPassword(source: Source): string {
  const given = source.environment.PGPASSWORD;
  if (given !== undefined) return given.replace(/[\r\n]+$/, "");
  const saved = source.saved("PGPASSWORD")?.value ?? "";
  refuseMistakes("PGPASSWORD", saved, [unreadable, ...unfilled]);
  return saved;
}

/** The other options are passed on letter for letter, as the driver has its own way with escapes. */
function withTlsOptions(name: string, query: string, environment: NodeJS.ProcessEnv): string {
  const given = new URLSearchParams(query);
  const options = new Map(query.split("&").map((pair) => [pair.replace(/=.*/s, ""), pair]));
  const set = (key: string, value: string): unknown => options.set(key, `${key}=${value}`);
  const mode = sslMode(given, environment);
  let hasAuthority = false;
  for (const key of certificateFiles) {
    const isWanted = mode !== null && mode !== "disable";
    const written = given.get(key) ?? (isWanted ? environment[`PG${key.toUpperCase()}`] : null);
    if (!written || written === "system") {
      options.delete(key);
      continue;
    }
    const path = expandHome(written);
    if (!existsSync(path))
      throw new Failure(`${name} needs the file ${path} for ${key}, and it is not there.`);
    if (path !== given.get(key)) set(key, encodeURI(path));
    hasAuthority ||= key === "sslrootcert";
  }
  if (mode === "verify-ca" && hasAuthority) set("uselibpqcompat", "true");
  if (mode !== null) {
    // The driver verifies in full under each of these, and prints a warning to say so.
    const isAlias = ["prefer", "require", "verify-ca"].includes(mode) && !options.has("uselibpqcompat");
    options.delete("ssl");
    set("sslmode", isAlias ? "verify-full" : mode);
  }
  return [...options.values()].filter(Boolean).join("&");
}

function sslMode(given: URLSearchParams, { PGSSLMODE }: NodeJS.ProcessEnv): string | null {
  const implied = certificateFiles.some((key) => given.has(key)) ? "verify-full" : null;
  // To the driver, an unknown mode in the environment means no encryption, and one in the address means all.
  const inherited = /^(disable|prefer|require|verify-|no-verify)/.test(PGSSLMODE ?? "") ? PGSSLMODE : null;
  const mode = (given.get("sslmode") || implied || given.get("ssl") || inherited)?.toLowerCase() ?? null;
  if (mode === "false" || mode === "0") return "disable";
  return mode === "true" || mode === "1" ? "verify-full" : mode;
}
