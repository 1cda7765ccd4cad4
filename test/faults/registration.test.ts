import { expect, test } from "vitest";
import type { AppOptions } from "../../src/app.ts";
import { compareCommands } from "../../src/bot/gateway/registration.ts";
import { featuresFor } from "../../src/commands/index.ts";
import { games } from "../../src/registry.ts";
import { freshDatabaseUrl } from "../support/database.ts";
import { homeGuildId, serverOnShard, type TestDiscord } from "../support/discord.ts";
import { patientDiscord, startBot } from "./bot.ts";

const definitions = featuresFor(games).map(({ command }) => command.definition);
const names = definitions.map(({ name }) => name);

/** Starts a bot, and gives the status of each attempt to register that it made. */
async function attemptsOfStart(discord: TestDiscord, options: Partial<AppOptions> = {}): Promise<number[]> {
  const before = discord.requests.length;
  await startBot(discord, options);
  return discord.requests.slice(before).flatMap(({ method, status }) => (method === "PUT" ? [status] : []));
}

function registered(discord: TestDiscord, guildId: string | null = null): string[] {
  return discord.standIn.commands.list(guildId).map(({ name }) => name);
}

test.each([true, false])("with user install %s, the commands are registered once", async (userInstall) => {
  const discord = await patientDiscord({ userInstall });
  expect(await attemptsOfStart(discord)).toEqual([200]);
  expect(await attemptsOfStart(discord)).toEqual([]);
  expect(registered(discord)).toEqual(names);
  const offered = discord.standIn.commands.list().find(({ name }) => name === "minesweeper");
  expect(offered?.integration_types).toEqual(userInstall ? [0, 1] : [0]);
  expect(discord.violations).toEqual([]);
});

test("they are registered again when so much as a translation differs", async () => {
  const discord = await patientDiscord();
  await startBot(discord);
  for (const command of discord.standIn.commands.list().slice(-1))
    command.description_localizations = { fi: "Vanha" };
  expect(await attemptsOfStart(discord)).toEqual([200]);
});

test("DISCORD_GUILD_ID registers them once, and in that server only", async () => {
  const discord = await patientDiscord();
  expect(await attemptsOfStart(discord, { guildId: homeGuildId })).toEqual([200]);
  expect(await attemptsOfStart(discord, { guildId: homeGuildId })).toEqual([]);
  expect([registered(discord, homeGuildId), registered(discord)]).toEqual([names, []]);
});

test("only the process with shard 0 registers them", async () => {
  const discord = await patientDiscord();
  expect(await attemptsOfStart(discord, { shards: { count: 2, ids: [1] } })).toEqual([]);
  expect(await attemptsOfStart(discord, { shards: { count: 2, ids: [0] } })).toEqual([200]);
});

test("a shard that starts before they are registered comes to mention them", async () => {
  const discord = await patientDiscord();
  let skipped = 0;
  await startBot(discord, { shards: { count: 2, ids: [1] }, now: () => Date.now() + skipped });
  const help = async () => (await discord.user({ guild: serverOnShard(1) }).command("help")).text;
  await startBot(discord, { shards: { count: 2, ids: [0] } });
  expect(await help()).toContain("`/history`");
  skipped = 60_000;
  await expect.poll(help, { timeout: 30_000, interval: 300 }).toContain("</history:");
});

test("an outage of the command routes is logged, and the bot runs all the same", async () => {
  const discord = await patientDiscord();
  discord.failNext({ error: 503, on: "commands", times: 4 });
  const { app, logs } = await startBot(discord);
  expect(logs).toMatchObject([{ level: 50, msg: expect.stringContaining("could not be registered") }]);
  expect(await app.health()).toBe("ok");
});

test("an Activity's Entry Point command is kept, wherever the others go", async () => {
  const discord = await patientDiscord({ activities: true });
  const entryPoints = structuredClone(discord.standIn.commands.list());
  expect(() => discord.standIn.commands.replace(null, [])).toThrow("Entry Point");

  const databaseUrl = await freshDatabaseUrl();
  expect(await attemptsOfStart(discord, { databaseUrl })).toEqual([200]);
  expect(await attemptsOfStart(discord, { databaseUrl })).toEqual([]);
  expect(registered(discord)).toEqual([...names, "launch"]);

  await startBot(discord, { databaseUrl, guildId: homeGuildId });
  expect(discord.standIn.commands.list()).toMatchObject(entryPoints.map(({ version: _, ...kept }) => kept));
  expect(discord.violations).toEqual([]);
});

test("however DISCORD_GUILD_ID changes, the commands are on one list only", async () => {
  const discord = await patientDiscord({ guilds: [] });
  const databaseUrl = await freshDatabaseUrl();
  const [one, other] = ["1300000000000000100", "1300000000000000200"];
  for (const guildId of [null, one, other, null]) {
    await startBot(discord, { databaseUrl, guildId });
    for (const list of [null, one, other])
      expect(registered(discord, list)).toEqual(list === guildId ? names : []);
  }
});

test("global commands that another database registered stay, and the log says why they show twice", async () => {
  const discord = await patientDiscord();
  await startBot(discord);
  const { databaseUrl } = await startBot(discord);
  const { logs } = await startBot(discord, { databaseUrl, guildId: homeGuildId });
  expect([registered(discord, homeGuildId), registered(discord)]).toEqual([names, names]);
  expect(logs).toMatchObject([{ level: 40, msg: expect.stringMatching(/twice.*Empty DISCORD_GUILD_ID/) }]);

  await startBot(discord, { databaseUrl });
  expect([registered(discord, homeGuildId), registered(discord)]).toEqual([[], names]);
});

test("copies that the database has no note of are found, and other commands beside them stay", async () => {
  const discord = await patientDiscord();
  discord.standIn.commands.replace(homeGuildId, [...definitions, { name: "sauna", description: "Heat it" }]);
  await startBot(discord);
  expect([registered(discord, homeGuildId), registered(discord)]).toEqual([["sauna"], names]);
});

test("a comparison names what differs, and changes nothing", async () => {
  const discord = await patientDiscord({ activities: true });
  const { app } = await startBot(discord);
  const compare = (wanted: typeof definitions) =>
    compareCommands(app.client.rest, { applicationId: discord.bot.id, guildId: null, definitions: wanted });
  const before = discord.requests.length;

  expect(await compare(definitions)).toEqual({ missing: [], outdated: [], extra: [] });
  const others = ["sauna", "help"].map((name) => ({ name, description: "New" }));
  expect(await compare(others)).toEqual({
    missing: ["sauna"],
    outdated: ["help"],
    extra: names.filter((name) => name !== "help"),
  });
  expect(discord.requests.slice(before).filter(({ method }) => method !== "GET")).toEqual([]);
});
