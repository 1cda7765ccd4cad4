import { expect, test } from "vitest";
import type { AppOptions } from "../../src/app.ts";
import { featuresFor, games } from "../../src/commands/index.ts";
import { homeGuildId, type TestDiscord } from "../support/discord.ts";
import { patientDiscord, startBot } from "./bot.ts";

const names = featuresFor(games).map(({ command }) => command.definition.name);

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

test("an outage of the command routes is logged, and the bot runs all the same", async () => {
  const discord = await patientDiscord();
  discord.failNext({ error: 503, on: "commands", times: 4 });
  const { app, logs } = await startBot(discord);
  expect(logs).toMatchObject([{ level: 50, msg: expect.stringContaining("could not be registered") }]);
  expect(await app.health()).toBe("ok");
});
