import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { PermissionFlagsBits as Permission } from "discord-api-types/v10";
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { examine } from "../../src/cli/doctor/index.ts";
import { Metrics } from "../../src/cli/metrics.ts";
import { settingNames } from "../../src/settings/schema.ts";
import { Source } from "../../src/settings/source.ts";
import { startBot } from "../faults/bot.ts";
import { testDatabase } from "../storage/support.ts";
import { freshDatabaseUrl, freshPath } from "../support/database.ts";
import { homeGuildId, startDiscord, type TestDiscord } from "../support/discord.ts";
import { loginTo, Mokki, type Settings } from "../support/process.ts";

let discord: TestDiscord;

const posting = String(
  Permission.ViewChannel |
    Permission.SendMessages |
    Permission.SendMessagesInThreads |
    Permission.AttachFiles,
);
const installing = (scopes: string[], permissions: string) => ({
  integration_types_config: { 0: { oauth2_install_params: { scopes, permissions } }, 1: {} },
});
const application = {
  ...installing(["applications.commands", "bot"], posting),
  privacy_policy_url: "https://mokki.invalid/privacy",
  terms_of_service_url: "https://mokki.invalid/terms",
};

beforeEach(async () => {
  discord = await startDiscord({ application });
});

afterEach(() => discord.close());

async function lines(settings: Settings = {}): Promise<string[]> {
  const environment = { ...loginTo(discord), DATABASE_URL: freshPath("mokki.db"), PORT: "0", ...settings };
  const found: string[] = [];
  for await (const { grade, subject, text } of examine(new Source(freshPath(".env"), environment))) {
    found.push(`${grade} ${subject}: ${text}`);
  }
  return found;
}

async function expectFailures(settings: Settings, ...patterns: RegExp[]): Promise<void> {
  const found = await lines(settings);
  expect(found.filter((line) => line.startsWith("FAIL"))).toEqual(
    patterns.map((it) => expect.stringMatching(it)),
  );
  expect(found.join()).not.toContain("s3cret");
}

test("before the first start, it speaks of every setting, exits with 0, and only reads", async () => {
  const mokki = new Mokki(["doctor"], {
    settings: { ...loginTo(discord), SHARD_COUNT: "1" },
    isUnbundled: true,
  });
  const { status, stdout, stderr } = await mokki.exit;
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(settingNames(new Source(freshPath(".env"))).filter((name) => !stdout.includes(name))).toEqual([]);
  expect(stdout).toMatch(/^warn +Commands .*missing: .*\/minesweeper/m);
  expect(stdout).toMatch(/^warn +Commands .* Challenge to Kasino/m);
  expect(stdout).not.toContain(discord.token);
  expect(readdirSync(mokki.folder)).toEqual([]);
  expect(new Set(discord.requests.map(({ method }) => method))).toEqual(new Set(["GET"]));
  expect(discord.standIn.gateway.logins).toBe(0);
});

test("it finds every problem in one run, and exits with 1", async () => {
  const settings = {
    ...loginTo(discord),
    DISCORD_TOKEN: "s3cret".padEnd(32, "x"),
    DATABASE_URL: "postgres://mokki:s3cret#1@db.invalid/mokki",
    SHARD_COUNT: "two",
    LOG_LEVEL: "loud",
    METRICS_PORT: new URL(discord.apiUrl).port,
  };
  const { status, stdout, stderr } = await new Mokki(["doctor"], { settings }).exit;
  expect(stdout.match(/(?<=^FAIL +)\w+/gm)).toEqual([
    "SHARD_COUNT",
    "DATABASE_URL",
    "LOG_LEVEL",
    "DISCORD_TOKEN",
    "METRICS_PORT",
  ]);
  expect(stdout).toContain("looks like the client secret");
  expect(stdout + stderr).not.toContain("s3cret");
  expect(status).toBe(1);
});

test("beside a running bot, only its port is worth a word", async () => {
  const { databaseUrl } = await startBot(discord);
  const metrics = new Metrics();
  onTestFinished(() => metrics.close());
  const { port } = new URL(await metrics.listen(0));
  const found = await lines({ DATABASE_URL: databaseUrl, METRICS_PORT: port });
  expect(found.filter((line) => !line.startsWith("ok"))).toEqual([
    expect.stringMatching(/^warn METRICS_PORT: A running/),
  ]);
  expect(found).toContainEqual(expect.stringMatching(/DATABASE_URL: .* up to date/));
  expect(discord.standIn.gateway.logins).toBe(1);
});

test("without a token it checks the playground, and asks Discord nothing", async () => {
  const settings = { DISCORD_TOKEN: "", DATABASE_URL: "", DISCORD_GUILD_ID: "ignored" };
  expect(await lines(settings)).toContainEqual(expect.stringContaining("playground.db"));
  await expectFailures(settings);
  expect(discord.requests).toEqual([]);
});

test.each<[object, RegExp]>([
  [
    { application: { interactions_endpoint_url: "https://old.invalid" } },
    /^FAIL Interactions: .*General Information/,
  ],
  [{ application: { bot_require_code_grant: true } }, /^warn Invite link: .*Code Grant/],
  [{ application: { integration_types_config: { 1: {} } } }, /^warn Invite link: .*Guild Install/],
  [{}, /^warn Default install: .*Add the scope bot, View Channel, .* and Attach Files under Installation/],
  [
    { application: installing(["applications.commands"], posting) },
    /^warn Default install: .*Add the scope bot under/,
  ],
  [
    { application: installing(["bot"], "3072") },
    /^warn Default install: .*Add Send Messages in Threads and Attach/,
  ],
  [{ application: { bot_public: false } }, /^ok Default install: Not used/],
  [{ application: { custom_install_url: "https://add.invalid" } }, /^ok Default install: .*add.invalid/],
  [{}, /^warn Privacy policy: .*docs\/privacy.md/],
  [
    { application: { ...application, terms_of_service_url: "soon" } },
    /^warn Terms of service: .*docs\/terms.md/,
  ],
  [{ userInstall: false }, /^ok User install: Off/],
  [{ logins: 0 }, /^FAIL Logins: 0 of 1000/],
  [{ logins: 10 }, /^FAIL Logins: 10 of 1000.*waits/],
  [{ logins: 20 }, /^warn Logins/],
  [{ shards: 3 }, /^warn SHARD_COUNT: .*advises 3/],
])("of an application with %j, it says %s", async (options, line) => {
  await discord.close();
  discord = await startDiscord(options);
  expect(await lines({ SHARD_COUNT: "1" })).toContainEqual(expect.stringMatching(line));
});

test("an Activity needs a redirect, and a live board alone does not", async () => {
  const board = { PUBLIC_URL: `${new URL(discord.apiUrl).origin}/` };
  const activity = { ...board, DISCORD_CLIENT_SECRET: "s3cret".padEnd(32, "x") };
  const redirect = async (settings: Settings) =>
    (await lines(settings)).find((it) => it.includes("Redirect"));
  expect(await redirect(board)).toBeUndefined();
  expect(await redirect(activity)).toMatch(/^warn Redirect: .*under OAuth2/);
  Object.assign(discord.standIn.world.settings, { application: { redirect_uris: ["https://127.0.0.1"] } });
  expect(await redirect(activity)).toMatch(/^ok Redirect/);
});

test("a server that the bot is not in fails, but a passing error does not", async () => {
  discord.failNext({ error: 50001, on: "commands" });
  await expectFailures({ DISCORD_GUILD_ID: homeGuildId }, /DISCORD_GUILD_ID.*invite the bot/);
  discord.failNext({ error: 503, on: "commands", times: 2 });
  await expectFailures({ DISCORD_GUILD_ID: homeGuildId });
});

test("it says why a server shows each command twice", async () => {
  const twice = expect.stringMatching(/^warn DISCORD_GUILD_ID: .*twice.*Empty DISCORD_GUILD_ID/);
  expect(await lines({ DISCORD_GUILD_ID: homeGuildId })).not.toContainEqual(twice);
  await startBot(discord);
  expect(await lines({ DISCORD_GUILD_ID: homeGuildId })).toContainEqual(twice);
});

test("an API that does not answer fails", async () => {
  await discord.close();
  await expectFailures({}, /DISCORD_API_URL: Could not ask/);
});

describe("the database", () => {
  test("is not migrated, and nothing is left beside it", async () => {
    const DATABASE_URL = freshPath("mokki.db");
    copyFileSync("test/releases/format-1/mokki.db", DATABASE_URL);
    new Sqlite(DATABASE_URL)
      .exec("pragma journal_mode = wal; delete from kysely_migration where name > '0002'")
      .close();
    const before = readFileSync(DATABASE_URL);
    expect(await lines({ DATABASE_URL })).toContainEqual(
      expect.stringMatching(/^ok DATABASE_URL.*older version/),
    );
    expect(readdirSync(dirname(DATABASE_URL))).toEqual(["mokki.db"]);
    expect(readFileSync(DATABASE_URL).equals(before)).toBe(true);
  });

  test("passes when it is empty, and when it is up to date", async () => {
    const DATABASE_URL = await freshDatabaseUrl();
    expect(await lines({ DATABASE_URL })).toContainEqual(
      expect.stringMatching(/^ok DATABASE_URL.*first start/),
    );
    await testDatabase(DATABASE_URL);
    expect(await lines({ DATABASE_URL })).toContainEqual(
      expect.stringMatching(/^ok DATABASE_URL.*up to date/),
    );
  });

  test.each([
    ["create table games (id)", /another program's/],
    ["create table kysely_migration (name); insert into kysely_migration values ('9999')", /newer version/],
  ])("fails after %s", async (statement, reason) => {
    const DATABASE_URL = freshPath("mokki.db");
    new Sqlite(DATABASE_URL).exec(statement).close();
    await expectFailures({ DATABASE_URL }, reason);
  });

  test("fails if it is damaged, is no database, or has no place to be", async () => {
    const file = freshPath("mokki.db");
    writeFileSync(file, readFileSync("test/releases/format-1/mokki.db").fill(7, 8192, 12_288));
    await expectFailures({ DATABASE_URL: file }, /mokki restore FILE/);
    writeFileSync(file, "Not a database. ".repeat(100));
    await expectFailures({ DATABASE_URL: file }, /not a database/);
    await expectFailures({ DATABASE_URL: join(file, "data/mokki.db") }, /is not a folder/);
  });
});
