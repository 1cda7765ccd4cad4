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
])("a board of %s fits a phone's screen, with the tip for its first moves", async (size, player) => {
  await phone.switchUser(player);
  const board = await phone.command(`/minesweeper start ${size}`);
  expect(await heightAt(390, board)).toBeLessThanOrEqual(700);
  await phone.press(phone.buttonAt(2, 2, board));
  expect(await board.innerText()).toContain("Buttons show");
  for (const width of [360, 390]) expect(await heightAt(width, board)).toBeLessThanOrEqual(700);
});

test("a medium board with a hint fits too", async () => {
  await phone.switchUser("Eero");
  const board = await phone.command("/minesweeper hint");
  expect(await board.innerText()).toContain("Pattern: ");
  expect(await heightAt(390, board)).toBeLessThanOrEqual(700);
});
