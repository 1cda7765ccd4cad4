import { existsSync } from "node:fs";
import { Failure } from "../failure.ts";
import { expandHome } from "./file-path.ts";
import type { Source } from "./source.ts";
import { refuseUnfilled, unexpanded } from "./tidy.ts";

/** Also as Java and SQLAlchemy write it. */
export const postgresScheme = /^(jdbc:)?postgres(ql)?(\+\w+)?:\/\//i;

const example = "postgres://user:password@host/database";
const certificateFiles = ["sslrootcert", "sslcert", "sslkey"];
const otherVariables = [
  "PGSSLMODE",
  "PGSSLROOTCERT",
  "PGSSLCERT",
  "PGSSLKEY",
  "PGSSLNEGOTIATION",
  "PGOPTIONS",
  "PGPASSFILE",
];
/** An address may have a user and no host, which `URL` does not allow. */
const noHost = "no-host";

/** A whole part like `$DB_PASSWORD`. Narrow, as a real password may have a $ too. */
const variable = /[:/@=](\$(?=[A-Z_]*(_|PASS|USER|HOST|PORT))[A-Z_]+|%[A-Z_]{4,}%)([:/@?&]|$)/;

/**
 * The address in the form that the driver reads as it was meant. `name` is what a failure calls it;
 * none repeats the address. The driver reads PGPASSWORD and its kin from the environment, so they are put there.
 */
export function postgresUrl(name: string, value: string, source: Source): string {
  if (!postgresScheme.test(value)) {
    refuseConnectionString(name, value);
    throw new Failure(`${name} must be an address that starts with postgres://.`);
  }
  const rest = value.replace(postgresScheme, "");
  exportVariables(parsed(name, rest), source);
  const [, place = "", query = ""] = /^([^?#]*)\??([^#]*)/.exec(rest) ?? [];
  const options = withTlsOptions(name, query, source.environment);
  return `postgres://${place}${options && `?${options}`}`;
}

/** What providers' dashboards offer beside the address. */
export function refuseConnectionString(name: string, value: string): void {
  if (/^\S*psql\s|\spsql\s|\S[\s="']+postgres(ql)?:\/\//i.test(value)) {
    throw new Failure(
      `${name} has a command or a name before the address. Keep only the part like ${example}.`,
    );
  }
  if (/(^|[\s;])(host|server|dbname|database|user( id|name)?|password)\s*=/i.test(value)) {
    throw new Failure(`${name} is a list of keys and values. Write it as an address: ${example}.`);
  }
}

function parsed(name: string, rest: string): URL {
  refuseUnfilled(name, rest);
  if (variable.test(`/${rest}`)) throw unexpanded(name);
  if (rest.endsWith("@host/database")) {
    throw new Failure(`${name} is still the example. Put in your own user, password, host and database.`);
  }
  // An @ after the host means that the password was cut short, and a part of it would be taken for the host.
  const afterHost = rest
    .replace(/^[^/?#]*/, "")
    .replace(/[?&](user|password|options|host|ssl\w+)=[^&#]*/g, "");
  if (afterHost.includes("@") || /[?&]password=[^&]*#/.test(rest)) {
    throw new Failure(
      `${name} has a password with a character that ends it early. Write # as %23, / as %2F and ? as %3F.`,
    );
  }
  const address = `postgres://${rest.replace("@/", `@${noHost}/`)}`;
  if (!URL.canParse(address) || /^[^?]*\/[^?]*[="'`]/.test(rest)) {
    throw new Failure(
      `${name} is not a whole address. Write it like postgres://user:password@host:5432/database, ` +
        "with one host, and any options after a ?.",
    );
  }
  try {
    // The driver takes every % literally as soon as one of them starts no escape.
    if (!/%(?![\da-f]{2})/i.test(rest)) decodeURIComponent(rest);
  } catch {
    throw new Failure(`${name} has a % that is read as an escape. In a password, write % as %25.`);
  }
  return new URL(address);
}

/** A variable is looked at only if the address leaves its part out: .env may hold it for another program. */
function exportVariables(address: URL, source: Source): void {
  const { environment } = source;
  const given = {
    PGHOST: address.hostname === noHost ? "" : address.hostname,
    PGPORT: address.port,
    PGUSER: address.username,
    PGPASSWORD: address.password,
    PGDATABASE: address.pathname.slice(1),
  };
  const missing = Object.entries(given).flatMap(([name, part]) => (part ? [] : [name]));
  for (const name of [...missing, ...otherVariables]) {
    const value = name === "PGPASSWORD" ? readPassword(source) : source.readUncut(name);
    if (value === null) {
      delete environment[name];
      continue;
    }
    // In the environment, any text may be the password.
    if (name !== "PGPASSWORD" || environment[name] === undefined) refuseUnfilled(name, value);
    if (name === "PGPORT" && !/^\d{1,5}$/.test(value))
      throw new Failure("PGPORT must be a number, or empty.");
    environment[name] = name === "PGPASSWORD" ? value : expandHome(value);
  }
}

function readPassword({ environment, saved }: Source): string | null {
  return (environment.PGPASSWORD ?? saved.uncut.get("PGPASSWORD"))?.replace(/[\r\n]+$/, "") || null;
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
