import { pino } from "pino";
import type { Locator } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type App, startApp } from "../../src/app.ts";
import { type Playground, startPlayground } from "../../src/playground/index.ts";
import { openPhone, type Phone } from "./support.ts";

let playground: Playground;
let app: App;
let phone: Phone;

beforeAll(async () => {
  playground = await startPlayground({ port: 0 });
  app = await startApp({
    token: playground.token,
    apiUrl: playground.apiUrl,
    shards: null,
    guildId: null,
    databaseUrl: ":memory:",
    logger: pino({ level: "error" }),
    newSeed: () => "phone",
  });
  await app.backend.workers.start();
  phone = await openPhone(playground.url);
});

afterAll(async () => {
  await phone.close();
  await app.stop();
  await playground.close();
});

async function heightAt(width: number, shown: Locator): Promise<number | undefined> {
  await phone.page.setViewportSize({ width, height: 844 });
  return (await shown.boundingBox())?.height;
}

// Each has a player of its own, since a game in progress would stand in the way of the next.
test.each([
  ["size:large", "Aino"],
  ["size:medium", "Eero"],
  ["width:30 height:30 mines:150", "Liisa"],
  ["width:9 height:24 mines:40", "Otso"],
])("a board of %s fits a phone's screen", async (size, player) => {
  await phone.switchUser(player);
  const board = await phone.command(`/minesweeper start ${size}`);
  expect(await heightAt(390, board)).toBeLessThanOrEqual(700);
  await phone.press(phone.buttonAt(2, 2, board));
  expect(await board.innerText()).toMatch(/[A-Z]\d+–[A-Z]+\d+/);
  for (const width of [360, 390]) expect(await heightAt(width, board)).toBeLessThanOrEqual(700);
});

test("a medium board with a hint fits too", async () => {
  await phone.switchUser("Eero");
  const board = await phone.command("/minesweeper hint");
  expect(await board.innerText()).toContain("Pattern: ");
  expect(await heightAt(390, board)).toBeLessThanOrEqual(700);
});

test("a fresh Finnish board's status takes two lines", async () => {
  await phone.switchLanguage("fi");
  const status = (await phone.command("/minesweeper coop size:small")).locator(".markdown").last();
  expect(await status.innerText()).toContain("Arvaukseton");
  expect(await heightAt(390, status)).toBeLessThan(45);
  await phone.switchLanguage("en-US");
});

test.each(["en-US", "fi"] as const)("each section of /settings fits too, in %s", async (locale) => {
  await phone.switchLanguage(locale);
  const settings = await phone.command("/settings");
  for (const tab of [1, 2, 0]) {
    await phone.press(phone.buttonAt(0, tab, settings));
    expect(await heightAt(390, settings)).toBeLessThanOrEqual(700);
  }
});

test("a tap on a command's mention runs it, or starts typing it if it needs an option", async () => {
  await phone.switchLanguage("fi");
  const help = await phone.command("/help");
  await phone.press(help.getByRole("button", { name: "/historia" }));
  expect(await (await phone.newest()).locator(".used").innerText()).toContain("/historia");
  await phone.switchLanguage("en-US");
  await phone.command("/help");
  await phone.choose("Minesweeper: how to play");
  await phone.page.getByRole("button", { name: "/minesweeper move" }).click();
  expect(await phone.commandBox.inputValue()).toBe("/minesweeper move ");
});
