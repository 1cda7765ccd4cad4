import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Failure } from "../../src/common/failure.ts";
import { loadSettings, type Settings } from "../../src/settings/index.ts";
import { freshPath } from "../support/database.ts";

function load(file: string | Uint8Array, environment: NodeJS.ProcessEnv = {}): Settings {
  const path = freshPath(".env");
  writeFileSync(path, file);
  return loadSettings(path, environment);
}

const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");
const plain = "DISCORD_TOKEN=a.b.c\nPORT=4000\n";

describe(".env", () => {
  test.each<[string, string | Uint8Array]>([
    ["a byte-order mark and CRLF", `\uFEFF${plain.replaceAll("\n", "\r\n")}`],
    ["UTF-16", utf16(`\uFEFF${plain}`)],
    ["big-endian UTF-16", utf16(`\uFEFF${plain}`).swap16()],
    ["quotes and spaces", `  DISCORD_TOKEN = " a.b.c " \nPORT='4000'`],
    ["curly quotes and a zero-width space", "DISCORD_TOKEN=“a.b.c\u200B”\nPORT=4000"],
    ["Bot before the token", "DISCORD_TOKEN=Bot a.b.c\nPORT=4000"],
    ["export, comments and small letters", "# mine\nexport DISCORD_TOKEN=a.b.c # secret\nport=4000"],
    ["CR alone, and a comment right after quotes", 'DISCORD_TOKEN="a.b.c"#mine\rPORT=4000'],
    ["cmd's and PowerShell's words", 'set DISCORD_TOKEN=a.b.c\n$env:PORT = "4000";'],
    [
      "the name pasted twice, and a line break in quotes",
      'DISCORD_TOKEN=DISCORD_TOKEN=a.b.c\nPORT="4000\\n"',
    ],
  ])("is read with %s", (_form, file) => {
    expect(load(file)).toMatchObject({ discord: { token: "a.b.c" }, playground: { port: 4000 } });
  });

  test.each<[string, string | Uint8Array, RegExp]>([
    ["UTF-16 without a mark", utf16(plain), /UTF-16 without a byte-order mark.* as UTF-8/],
    [
      "UTF-16 appended to UTF-8",
      Buffer.concat([Buffer.from("PORT=4000\n"), utf16("DISCORD_TOKEN=a.b.c\r\n")]),
      /PowerShell's >>.* as UTF-8/,
    ],
    ["a comment right after a token", "DISCORD_TOKEN=a.b.c#mine", /^DISCORD_TOKEN .*space before its #/],
    ["a comment right after a number", "PORT=4000#free", /^PORT .*space before its #/],
  ])("is refused with %s, and the cause is named", (_form, file, cause) => {
    expect(() => load(file)).toThrow(cause);
    expect(() => load(file)).not.toThrow("a.b.c");
  });

  test("loses to the environment, even to an empty value", () => {
    const settings = load(plain, { DISCORD_TOKEN: "", PORT: '"5000"' });
    expect(settings).toMatchObject({ discord: null, playground: { port: 5000 } });
  });

  test("may be missing, and its example changes nothing", () => {
    const defaults: Settings = {
      discord: null,
      databaseUrl: "data/mokki.db",
      playground: { port: 3000, databaseUrl: "data/playground.db" },
      logLevel: "info",
      metricsPort: null,
      supportUrl: null,
      live: null,
      timeZone: "UTC",
      backupDir: null,
      warnings: [],
    };
    expect(loadSettings(freshPath(".env"), {})).toEqual(defaults);
    expect(load(readFileSync(".env.example"))).toEqual(defaults);
  });

  test("is refused if it is a folder, or if a path in it would be misread", () => {
    const folder = freshPath(".env");
    mkdirSync(folder);
    expect(() => loadSettings(folder, {})).toThrow(/\.env cannot be read/);
    expect(() => load(Buffer.from("DATABASE_URL=mökki.db", "latin1"))).toThrow(/^DATABASE_URL .* UTF-8/);
  });
});

test.each([
  ["4", "", [0, 1, 2, 3]],
  ["4", "1, 3", [1, 3]],
  ["8", "0-2,7,1", [0, 1, 2, 7]],
])("of %s shards, SHARD_IDS=%s runs %j", (SHARD_COUNT, SHARD_IDS, ids) => {
  expect(load(plain, { SHARD_COUNT, SHARD_IDS }).discord?.shards).toEqual({
    count: Number(SHARD_COUNT),
    ids,
  });
});

test.each(["/api", "/api/", "/api/v10"])("DISCORD_API_URL may end in %s", (path) => {
  const { discord } = load(plain, { DISCORD_API_URL: `http://127.0.0.1:8080${path}` });
  expect(discord?.apiUrl).toBe("http://127.0.0.1:8080/api");
});

test.each<[string, NodeJS.ProcessEnv]>([
  ["DISCORD_TOKEN", { DISCORD_TOKEN: "my secret" }],
  ["DISCORD_TOKEN", { DISCORD_TOKEN: "<your secret>" }],
  ["DISCORD_TOKEN", { DISCORD_TOKEN: "$MY_TOKEN" }],
  ["DISCORD_TOKEN", { DISCORD_TOKEN: '"secret' }],
  ["DISCORD_TOKEN", { DISCORD_TOKEN: "Authorization: Bot secret" }],
  ["DISCORD_TOKEN", { DISCORD_TOKEN: "a.b\nsecret" }],
  ["DISCORD_API_URL", { DISCORD_API_URL: "127.0.0.1:8080/secret" }],
  ["DISCORD_GUILD_ID", { DISCORD_GUILD_ID: "My server" }],
  ["PORT", { PORT: "65536" }],
  ["METRICS_PORT", { METRICS_PORT: "yes" }],
  ["LOG_LEVEL", { LOG_LEVEL: "loud" }],
  ["TIME_ZONE", { TIME_ZONE: "Helsinki" }],
  ["SUPPORT_URL", { SUPPORT_URL: "ask me" }],
  ["SHARD_COUNT", { SHARD_COUNT: "0" }],
  ["SHARD_IDS", { SHARD_IDS: "0" }],
  ["SHARD_IDS", { SHARD_COUNT: "2", SHARD_IDS: "[0,1]" }],
  ["SHARD_IDS", { SHARD_COUNT: "2", SHARD_IDS: "0,2" }],
  ["SHARD_IDS", { SHARD_COUNT: "4", SHARD_IDS: "3-1" }],
  ["SHARD_IDS", { SHARD_COUNT: "2", SHARD_IDS: "," }],
])("a wrong %s is named in one line, without its value: %j", (name, environment) => {
  expect(() => load(plain, environment)).toThrow(Failure);
  expect(() => load(plain, environment)).toThrow(new RegExp(`^${name} (?!.*secret).*$`));
});

test.each([
  '"a.b.c" # the "test" bot',
  "a.b.c # mine",
  "a.b.c\r",
  "\u200Ba.b.c\u00A0",
  "export DISCORD_TOKEN='a.b.c'",
  '"DISCORD_TOKEN=a.b.c"',
  "`a.b.c`",
  '"a.b.c",',
  '"Bot a.b.c"',
])("the environment's DISCORD_TOKEN may be %j", (DISCORD_TOKEN) => {
  expect(load("", { DISCORD_TOKEN }).discord?.token).toBe("a.b.c");
});

test("LOG_LEVEL may be warning, and HOST may be in brackets", () => {
  const settings = load(`${plain}\nPUBLIC_URL=https://mokki.invalid\nHOST=[::1]\nLOG_LEVEL=warning`);
  expect(settings).toMatchObject({ logLevel: "warn", live: { host: "::1" } });
});

test("a comment alone is an empty value, and an address keeps its #", () => {
  const settings = load("SUPPORT_URL=https://help.invalid/#bot # ours", { PORT: " # 3000 by default" });
  expect(settings).toMatchObject({ playground: { port: 3000 }, supportUrl: "https://help.invalid/#bot" });
});

test.each<[string, NodeJS.ProcessEnv, RegExp]>([
  ["BOT_TOKEN=secret", {}, /line 1 is ignored. BOT_TOKEN is not a setting/],
  ["DISCORD-TOKEN=secret", {}, /DISCORD-TOKEN is not a setting/],
  ["PGHOST=secret", {}, /PGHOST is not a setting in use/],
  ["DATABSE_URL=secret.db", {}, /DATABSE_URL is not a setting/],
  ["secret==", {}, /line 1 is ignored. Its name is not a setting/],
  ["DISCORD_TOKEN=secret", { DISCORD_TOKEN: "" }, /empty in the environment/],
  ["DISCORD_TOKEN=secret\nDISCORD_TOKEN=", {}, /emptied by a later line/],
  ["DISCORD_TOKEN=\nsecret.b.c", {}, /line 2 is ignored/],
])("%j has no effect, and a warning says why", (file, environment, warning) => {
  const { warnings } = load(file, environment);
  expect(warnings).toEqual([expect.stringMatching(warning)]);
  expect(warnings.join().toLowerCase()).not.toContain("secret");
});

test("a file that Notepad named .env.txt is noticed", () => {
  const path = freshPath(".env");
  writeFileSync(`${path}.txt`, plain);
  expect(loadSettings(path, {}).warnings).toEqual([expect.stringMatching(/\.env\.txt is not read/)]);
});
