import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { bundlePage } from "../../examples/nim/demo/bundle.ts";
import { gamesWithNim } from "../../examples/nim/demo/games.ts";
import { startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";
import { button, flawsOf, openPage, screens } from "./live.ts";

const folder = mkdtempSync(join(tmpdir(), "mokki-nim-"));
const pageFolder = await bundlePage(folder);
afterAll(() => rmSync(folder, { recursive: true }));

async function openNim() {
  const world = await startServices({ games: gamesWithNim });
  const live = await startLive(world, { pageFolder });
  const ann = world.user({ name: "Ann" });
  return { world, page: await openPage(await live.link(ann, { game: "nim" }), screens.phone) };
}

test("the computer is beaten on a phone, over a reload", async () => {
  const { page } = await openNim();
  await button(page, "Play the computer: Easy").click();
  await button(page, "Take 2").click();
  await page.getByText("4 sticks").waitFor();
  await page.reload();
  await button(page, "Take 1").click();
  await page.getByText("2 sticks").waitFor();
  expect(await page.locator(".nim-sticks .icon").count()).toBe(2);
  expect(await flawsOf(page)).toEqual([]);
  await button(page, "Take 2").click();
  await page.getByText("Victory").waitFor();
  await button(page, "Play again").click();
  await page.getByText("7 sticks").waitFor();
});

test("a duel gathers in the shared lobby, and is played between chat and the page", async () => {
  const { world, page } = await openNim();
  const bob = world.user({ name: "Bob" });
  const lobby = await bob.command("nim");
  await button(page, "Join").click();
  await page.getByText("Bob to play").waitFor();
  expect(await button(page, "Take 1").isDisabled()).toBe(true);
  await bob.press(await lobby.refreshed(), "Take 2");
  await page.getByText("5 sticks").waitFor();
  await button(page, "Resign").click();
  await page.getByText("Game over").waitFor();

  await button(page, "Rematch").click();
  await button(page, "Leave").waitFor();
  expect(await button(page, "Start").count()).toBe(0);
  expect(await flawsOf(page)).toEqual([]);
  await button(page, "Leave").click();
  await button(page, "Open a duel").click();
  await button(page, "Leave").waitFor();
});
