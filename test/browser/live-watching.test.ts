import { expect, test } from "vitest";
import { eraseData } from "../../src/services/privacy/index.ts";
import { startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";
import { button, cell, eventually, facesOn, flawsOf, link, openPage, screens } from "./live.ts";

async function start() {
  const world = await startServices();
  return { world, live: await startLive(world), ann: world.user({ name: "Ann" }) };
}

test("an onlooker finds a solo board, follows it, is counted, and loses it when it is deleted", async () => {
  const { world, live, ann } = await start();
  const player = await openPage(await live.link(ann), screens.phone);
  await cell(player, "E5").tap();
  await eventually(() => facesOn(player)).toMatch(/[.1-8]/);
  const onlooker = await openPage(await live.link(world.user({ name: "Bob" })), screens.phone);
  await link(onlooker, "Watch").tap();
  await onlooker.getByText("You are watching").waitFor();
  expect(await facesOn(onlooker)).toBe(await facesOn(player));
  expect(await button(onlooker, "Hint").count()).toBe(0);

  const placeOfBoard = () => cell(player, "A1").boundingBox();
  const before = await placeOfBoard();
  await live.sweep();
  await player.getByText("1 watching").waitFor();
  expect(await placeOfBoard()).toEqual(before);
  await player.locator('[data-face="#"]').first().click({ button: "right" });
  await eventually(() => facesOn(onlooker)).toContain("F");
  expect([...(await flawsOf(onlooker)), ...(await flawsOf(player))]).toEqual([]);

  const hash = () => new URL(onlooker.url()).hash;
  const first = hash();
  const [mine] = (await world.state(`${first.split("/").at(-1)}`)).layout.mines.slice(-1);
  await player.locator("[data-cell]").nth(mine).tap();
  await button(player, "Play again").tap();
  await eventually(() => facesOn(onlooker)).toBe("#".repeat(81));
  expect(hash()).not.toBe(first);

  await eraseData(await ann.actor());
  await onlooker.getByText("That game is no longer here.").waitFor();
  expect(await facesOn(onlooker)).toBe("");
});

test("an onlooker follows a Kasino match that is played in chat, and sees no hand", async () => {
  const { world, live, ann } = await start();
  await ann.command("casino", { level: "easy" });
  const address = await live.link(world.user(), { game: "kasino", locale: "fi" });
  const onlooker = await openPage(address, screens.phone);
  await link(onlooker, "Katso").tap();
  await onlooker.locator("[data-zone=table] [data-card]").first().waitFor();
  await live.sweep();
  await onlooker.getByText("1 katsoja").waitFor();
  expect(await onlooker.locator("[data-zone=hand]").count()).toBe(0);
  expect(await flawsOf(onlooker)).toEqual([]);
});
