// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are a shell's variables
import { writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import pg from "pg";
import { describe, expect, test, vi } from "vitest";
import { Failure } from "../../src/common/failure.ts";
import { loadSettings, type Settings } from "../../src/settings/index.ts";
import { describeDatabase } from "../../src/storage/database.ts";
import { freshPath } from "../support/database.ts";

// These addresses are only read. Nothing here connects.

const envFile = freshPath(".env");

function load(file: string, environment: NodeJS.ProcessEnv = {}): Settings {
  writeFileSync(envFile, file);
  return loadSettings(envFile, environment);
}

/** The same line in .env, and as Docker's --env-file passes it on. */
function bothWays(value: string): (() => string)[] {
  return [
    () => load(`DATABASE_URL=${value}`).databaseUrl,
    () => load("", { DATABASE_URL: value }).databaseUrl,
  ];
}

const address = "postgres://mokki:sauna@db.invalid/mokki";
const inHome = join(homedir(), "mokki-test/games.db");

test.each([
  ["~/mokki-test/games.db", inHome],
  ["$HOME/mokki-test/games.db", inHome],
  ['"${HOME}/mokki-test/games.db"', inHome],
  ["sqlite:~/mokki-test/games.db", inHome],
  ["./games", "./games"],
  ["games", "games"],
  ["data/mokki", "data/mokki"],
  ["file:data/mokki.store", "data/mokki.store"],
  ["./localhost/mokki", "./localhost/mokki"],
  ["games.db ## ours", "games.db"],
  ["games.db # ours", "games.db"],
  ['"my games #2.db" # ours', "my games #2.db"],
  ["DATABASE_URL='games.db'", "games.db"],
  ["games.db\u200B\r", "games.db"],
  ["file:./games.db", "./games.db"],
  ["file:///srv/games.db", "/srv/games.db"],
  ["sqlite:games.db", "games.db"],
  ["sqlite:////srv/games.db", "/srv/games.db"],
  ["/srv/ann@work/Ann's 12:00.db", "/srv/ann@work/Ann's 12:00.db"],
  ["mokki@2.db", "mokki@2.db"],
  [`“${address}” # ours`, address],
  [`export DATABASE_URL="${address}"`, address],
  [address.replace("postgres", "PostgreSQL+psycopg2"), address],
  [
    "jdbc:postgresql://db.invalid/mokki?user=a@b&password=c@d",
    "postgres://db.invalid/mokki?user=a@b&password=c@d",
  ],
  [
    `${address}?sslmode=require&channel_binding=require`,
    `${address}?sslmode=verify-full&channel_binding=require`,
  ],
  [`${address}?sslmode=verify-full&sslrootcert=system`, `${address}?sslmode=verify-full`],
  [`${address}?sslmode=require&uselibpqcompat=true`, `${address}?sslmode=require&uselibpqcompat=true`],
  [`${address}?ssl=false`, `${address}?sslmode=disable`],
  ["postgres://mokki:sauna@/mokki?host=/run/a:b", "postgres://mokki:sauna@/mokki?host=/run/a:b"],
])("DATABASE_URL=%s means %s", (value, meant) => {
  expect(bothWays(value).map((read) => read())).toEqual([meant, meant]);
});

test.each([
  "sa@una",
  "sa:una",
  "$auna",
  "$AUNA1",
  "sa$(u)na",
  "100%",
  "sa una",
  "[sauna]",
  "a=b&c",
  "yourpassword",
])("the password %s needs no escape", (password) => {
  for (const read of bothWays(address.replace("sauna", () => password))) {
    expect(new pg.Client(read())).toMatchObject({ password, host: "db.invalid" });
  }
});

test.each([
  [`psql '${address}'`, /command/],
  [`POSTGRES_URL=${address}`, /a name before/],
  ["PGPASSWORD=sauna psql -h db.invalid -U mokki", /command/],
  ["host=db.invalid user=mokki password=sauna", /as an address/],
  ["Server=db.invalid;User Id=mokki;Password=sauna;", /as an address/],
  ["postgres://mokki:sa#una@db.invalid/mokki", /%23/],
  ["postgres://mokki:12#una@db.invalid/mokki", /%23/],
  ["postgres://mokki:s@una/x@db.invalid/mokki", /%2F/],
  ["postgres://mokki:sa?una@db.invalid/mokki", /%3F/],
  ["postgres://db.invalid/mokki?password=sa#una", /%23/],
  ["postgres://mokki:sa%abuna@db.invalid/mokki", /%25/],
  ["postgres://mokki:sauna/mokki", /whole address/],
  ["postgres://db.invalid/mokki&password=sauna", /whole address/],
  [`${address}'`, /whole address/],
  [`"${address}`, /must be a SQLite/],
  [`${address}?sslrootcert=missing.pem`, /missing\.pem for sslrootcert/],
  ["postgres://mokki:[YOUR-PASSWORD]@db.invalid/mokki", /placeholder/],
  ["postgres://mokki:<password>@db.invalid/mokki", /placeholder/],
  ["postgres://mokki:********@db.invalid/mokki", /masked/],
  ["postgres://user:password@host/database", /example/],
  ["postgres://mokki:$DB_PASSWORD@db.invalid/mokki", /variable/],
  ["postgres://mokki:sauna@${HOST}/mokki", /variable/],
  ["${{Postgres.DATABASE_URL}}", /variable/],
  ["$DATA/games.db", /variable/],
  ["%APPDATA%/games.db", /variable/],
  ["mysql://mokki:sauna@db.invalid/mokki", /must be a SQLite/],
  ["my_user:sauna@db.invalid/mokki", /must be a SQLite/],
  ["//mokki:sauna@db.invalid/mokki", /must be a SQLite/],
  ["postgres//mokki:sauna@db.invalid/mokki", /must be a SQLite/],
  ["127.0.0.1:5432/mokki", /must be a SQLite/],
  ["localhost/mokki", /must be a SQLite/],
  ["db.example.com/mokki", /must be a SQLite/],
  ["mokki@db/mokki", /must be a SQLite/],
  ["postgres", /must be a SQLite/],
  ["/srv/games.db PORT=3000", /must be a SQLite/],
  ["file:games.db?password=sauna", /no options/],
  ["sqlite:///data/games.db", /only the path/],
  ["sqlite://~/mokki-test/games.db", /only the path/],
  ["file:///srv/my%20games.db", /only the path/],
  ["sqlite:///./games.db", /only the path/],
  ["sqlite+aiosqlite:////srv/games.db", /only the path/],
  ["jdbc:sqlite:/srv/games.db", /only the path/],
  ['"games.db', /quote/],
  ["~ann/games.db", /~\//],
  ["data/", /folder/],
  ["~", /folder/],
])("DATABASE_URL=%s is refused with the cure, and without the password", (value, cure) => {
  for (const read of bothWays(value)) {
    expect(read).toThrow(Failure);
    expect(read).toThrow(cure);
    expect(read).toThrow(/^DATABASE_URL (?!.*una\b).*$/);
  }
});

test("a path in .env is not cut at a #, nor broken at a backslash", () => {
  expect(() => load("DATABASE_URL=/srv/c#/games.db")).toThrow(/quotes around a path/);
  const read = (): string => load('DATABASE_URL="C:\\new\\games.db"').databaseUrl;
  if (process.platform === "win32") expect(read()).toBe("C:\\new\\games.db");
  else expect(read).toThrow(/only Windows knows/);
});

test.each([
  ["$DATA.db", /^DATABASE_URL has a variable/],
  ["host=db password=sauna", /^DATABASE_URL (?!.*sauna).*as an address/],
])("%s is refused even if a file has that name", (name, cure) => {
  const DATABASE_URL = freshPath(name);
  writeFileSync(DATABASE_URL, "");
  expect(() => load("", { DATABASE_URL })).toThrow(cure);
});

test("a path that looks like a server's address is taken once the file is there", () => {
  const read = (): string => load("", { DATABASE_URL: "node_modules/@types/node/LICENSE" }).databaseUrl;
  expect(read()).toBe("node_modules/@types/node/LICENSE");
  expect(() => load("", { DATABASE_URL: "node_modules/@types/node/mokki" })).toThrow(/or \.\/games/);
});

describe("PostgreSQL's own variables in .env", () => {
  test("fill in what the address leaves out, and the environment wins", () => {
    const environment: NodeJS.ProcessEnv = { PGUSER: '"ann"' };
    const file = "PGHOST=db.invalid\nPGPORT=6432\nPGUSER=bob\nPGDATABASE=games\nPGPASSWORD=sa#una # ours";
    const { databaseUrl } = load(`${file}\nDATABASE_URL=postgres://`, environment);
    for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
    expect(new pg.Client(databaseUrl)).toMatchObject({ user: "ann", password: "sa#una" });
    expect(describeDatabase(databaseUrl)).toBe("the PostgreSQL database games on db.invalid:6432");
  });

  test.each(["sa#una", "sa=#una", "sa'#una", "sa\\nuna"])("may hold the password %s as it is", (password) => {
    const environment: NodeJS.ProcessEnv = {};
    load(`PGPASSWORD=${password} # ours\nDATABASE_URL=postgres://db.invalid`, environment);
    expect(environment.PGPASSWORD).toBe(password);
  });

  test("name the certificate", () => {
    const authority = join(dirname(envFile), "ca.pem");
    writeFileSync(authority, "the authority");
    const { databaseUrl } = load(`DATABASE_URL=${address}\nPGSSLMODE=require\nPGSSLROOTCERT=${authority}`);
    expect(new pg.Client(databaseUrl).ssl).toEqual({ ca: "the authority" });
  });

  test("are checked only where they are needed", () => {
    const unfilled = "PGPASSWORD=${POSTGRES_PASSWORD}";
    expect(load(`${unfilled}\nDATABASE_URL=${address}`).databaseUrl).toBe(address);
    expect(() => load(`${unfilled}\nDATABASE_URL=postgres://db.invalid`)).toThrow(
      /^PGPASSWORD has a variable/,
    );
  });
});
