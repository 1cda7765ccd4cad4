import { Routes } from "discord.js";
import { describe, expect, test } from "vitest";
import { homeGuildId } from "../support/discord.ts";
import { register, setUp } from "./bot.ts";

const named = (name: string, fields: object = {}): object => ({ name, description: "Text", ...fields });
const option = (name: string, fields: object = {}): object => named(name, { type: 3, ...fields });
const withOptions = (...options: object[]): object[] => [named("a", { options })];
const names = (count: number): string[] => Array.from({ length: count }, (_, index) => `n${index}`);
const choices = (count: number, width = 1): object[] =>
  names(count).map((name) => ({ name: name.padEnd(width, "a"), value: name }));
const inFinnish = (fi: string): object => ({ name_localizations: { fi } });

describe("commands are refused with", () => {
  test.each([
    ["a capital in a name", [named("Play")], "lower case"],
    ["a name of 33 characters", [named("a".repeat(33))], "1–32"],
    ["a space in a Finnish name", [named("a", inFinnish("uusi peli"))], "1–32"],
    ["an unknown locale", [named("a", { name_localizations: { "fi-FI": "a" } })], "fi-FI"],
    ["an empty description", [named("a", { description: "" })], ">=1"],
    [
      "a Finnish description of 101 characters",
      [named("a", { description_localizations: { fi: "a".repeat(101) } })],
      "<=100",
    ],
    ["a repeated name", [named("a"), named("a")], "twice"],
    ["a repeated Finnish option name", withOptions(option("a", inFinnish("b")), option("b")), "fi name"],
    ["26 options", withOptions(...names(26).map((name) => option(name))), "<=25"],
    ["26 choices", withOptions(option("a", { choices: choices(26) })), "<=25"],
    ["a choice of the wrong type", withOptions(option("a", { type: 4, choices: choices(1) })), "type"],
    [
      "a required option after an optional one",
      withOptions(option("a"), option("b", { required: true })),
      "first",
    ],
    ["a subcommand beside an option", withOptions(option("a", { type: 1 }), option("b")), "mixed"],
    [
      "a subcommand in a subcommand",
      withOptions(option("a", { type: 1, options: [option("b", { type: 1 })] })),
      "nest",
    ],
    [
      "over 8,000 characters",
      withOptions(...names(4).map((name) => option(name, { choices: choices(25, 100) }))),
      "8000",
    ],
    ["a description in a user's menu", [named("Wave", { type: 2 })], "description"],
    ["an option in a user's menu", [{ type: 2, name: "Wave", options: [option("a")] }], "options"],
    [
      "a Finnish name of 33 in a user's menu",
      [{ type: 2, name: "Wave", ...inFinnish("a".repeat(33)) }],
      "<=32",
    ],
    ["16 in a user's menu", names(16).map((name) => ({ type: 2, name })), "at most 15"],
    ["an unknown context", [named("a", { contexts: [3] })], "contexts"],
  ])("%s", async (_name, commands, reason) => {
    const { discord, client } = await setUp();
    await expect(register(client, commands)).rejects.toMatchObject({ status: 400, code: 50035 });
    expect(discord.violations).toMatchObject([{ reason: expect.stringContaining(reason) }]);
  });

  test("user install while it is switched off, which the application shows", async () => {
    const { client } = await setUp({ userInstall: false });
    expect((await client.application.fetch()).integrationTypesConfig).toEqual({
      0: {
        oauth2InstallParams: {
          scopes: ["applications.commands"],
          permissions: expect.objectContaining({ bitfield: 0n }),
        },
      },
    });
    await expect(register(client, [named("a", { integration_types: [0, 1] })])).rejects.toThrow(
      "not switched on",
    );
  });

  test("more than 200 new ones in a day", async () => {
    let now = Date.now();
    const { client } = await setUp({ now: () => now });
    const hundred = (prefix: string): object[] => names(100).map((name) => named(prefix + name));
    await register(client, hundred("a"));
    await expect(register(client, hundred("b"))).rejects.toMatchObject({ code: 30034 });
    now += 86_400_000;
    await expect(register(client, hundred("b"))).resolves.toHaveLength(100);
  });
});

test("commands come back with ids and defaults, and with translations only on request", async () => {
  const { client } = await setUp();
  const route = Routes.applicationCommands(client.application.id);
  await register(client, [named("a", { ...inFinnish("ä"), options: [option("b", { required: false })] })]);
  const translated = await client.rest.get(route, { query: new URLSearchParams("with_localizations=true") });
  const defaults = {
    type: 1,
    nsfw: false,
    contexts: null,
    integration_types: [0],
    default_member_permissions: null,
  };
  expect(translated).toMatchObject([{ id: expect.stringMatching(/^\d+$/), ...defaults, ...inFinnish("ä") }]);
  expect(JSON.stringify(await client.rest.get(route))).not.toMatch(/localizations|required/);
});

test("a server's commands are offered in that server alone", async () => {
  const { client, ann, exchange } = await setUp();
  await client.rest.put(Routes.applicationGuildCommands(client.application.id, homeGuildId), {
    body: [named("local")],
  });
  const reply = await exchange(
    () => ann.command("local"),
    async (it) => it.isChatInputCommand() && it.reply(it.commandName),
  );
  expect(reply.text).toBe("local");
  await expect(ann.in({ guild: "77" }).command("local")).rejects.toThrow("not offered");
});
