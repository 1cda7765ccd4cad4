import { expect, test } from "vitest";
import { breakMs } from "../../src/games/events/game.ts";
import { eraseData } from "../../src/services/privacy/index.ts";
import { eventOf, playMatch } from "../events/support.ts";
import { minutes, startBoth } from "../notices/support.ts";
import { startLive } from "../support/live.ts";
import { cellsOf } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import { button, cell, eventually, flawsOf, gameIdOn, heading, link, openPage, screens } from "./live.ts";
import { pauseBetweenPresses } from "./pointers.ts";

test("the opener and a guest play an event on their pages, where each round opens by itself", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const [ann, bo] = [world.user({ name: "Ann" }), world.user({ name: "Bo" })];
  const event = await eventOf(world, [ann, bo], { rounds: 2 });
  const page = await openPage(await live.link(ann, { game: "event", id: event.id }), screens.phone);
  await button(page, "Invite a guest").click();
  const guest = await openPage(await page.locator("dialog input").inputValue(), screens.phone);
  await page.keyboard.press("Escape");
  await guest.getByLabel("Your name").fill("Mummo");
  await button(guest, "Join").click();
  await heading(guest, "Minesweeper event").waitFor();
  await guest.getByText("Keep this page open").waitFor();
  await page.getByText("Mummo").waitFor();
  expect(await flawsOf(page)).toEqual([]);
  await button(page, "Start").click();

  async function hitMine(on: typeof page, round: number) {
    await eventually(() => gameIdOn(on)).toContain(`${event.id}-${round}-`);
    const { mines } = await cellsOf(world, gameIdOn(on) as never);
    await cell(on, mines[0]).click();
    await on.getByText("Game over").first().waitFor();
  }
  await eventually(() => gameIdOn(guest)).toContain(`${event.id}-1-`);
  await hitMine(page, 1);
  await link(page, "Standings").waitFor();

  await world.sweep();
  await link(page, "Standings").click();
  await link(page, "Watch").waitFor();
  await link(page, "Watch").click();
  await cell(page, "A1").waitFor();
  await hitMine(guest, 1);
  await event.finish(bo, "win");
  await world.sweep();
  world.advance(breakMs);
  await world.sweep();

  await Promise.all([hitMine(page, 2), hitMine(guest, 2), event.finish(bo, "win")]);
  await world.sweep();
  await page.locator("[data-face=X]").waitFor();
  await link(guest, "Standings").click();
  await heading(guest, "🏆 Bo wins the event").waitFor();
  await guest.getByText("Best in chat: Bo").waitFor();
  expect(await flawsOf(guest)).toEqual([]);
  expect(await button(guest, "Again next week").count()).toBe(0);
  await link(page, "Standings").click();
  await button(page, "Again next week").click();
  await page.getByText(/^Starts \w+day, .* \d+:\d\d/).waitFor();
});

test("a Kasino round's match opens from the event's page in Finnish, and its result leads back", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const [ann, bo] = [world.user({ name: "Ann" }), world.user({ name: "Bo" })];
  const event = await eventOf(world, [ann, bo], { game: "kasino" });
  await event.start();
  const page = await openPage(
    await live.link(bo, { game: "event", id: event.id, locale: "fi" }),
    screens.phone,
  );
  await button(page, "Pelaa").click();
  await page.locator("[data-zone=hand] [data-card]").first().waitFor();
  await playMatch(await event.deal(ann), [ann, bo]);
  await world.sweep();
  await page.getByText("Seuraavaan kierrokseen").waitFor();
  await link(page, "Tilanne").click();
  await page.getByText("1 voitto").waitFor();
  expect(await flawsOf(page)).toEqual([]);
});

test("an event's page survives a reload, and is left when the event is deleted", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const ann = world.user({ name: "Ann" });
  const { id } = await eventOf(world, [ann]);
  const page = await openPage(await live.link(world.user(), { game: "event", id }), screens.phone);
  await heading(page, "Minesweeper event").waitFor();
  await eventually(() => gameIdOn(page)).toBe(id);
  await page.reload();
  await page.getByText("It begins when Ann presses Start.").waitFor();
  await eraseData(await ann.actor());
  await page.getByText("That game is no longer here.").waitFor();
  await cell(page, "A1").waitFor();
});

test("a page that was left untouched opens no round, but offers Play under the last one's result", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const ann = world.user({ name: "Ann" });
  const event = await eventOf(world, [ann]);
  const page = await openPage(await live.link(ann, { game: "event", id: event.id }), screens.narrow);
  await button(page, "Start").tap();
  await eventually(() => gameIdOn(page)).toBe(`${event.id}-1-0`);
  await event.finish(ann, "lose");
  await event.afterBreak();
  await button(page, "Play").waitFor();
  expect(gameIdOn(page)).toBe(`${event.id}-1-0`);
  expect(await flawsOf(page)).toEqual([]);
  await button(page, "Play").click();
  await eventually(() => gameIdOn(page)).toBe(`${event.id}-2-0`);
});

test("an event that chat cannot be told of says so, and gives a link that leads to it", async () => {
  const { ann, bob, link: linkFor, pass } = await startBoth();
  const other = await openPage(await linkFor(bob), screens.phone);
  await cell(other, "A1").waitFor();
  await ann.command("event");
  const page = await openPage(await linkFor(ann), screens.phone);
  await button(page, "End event").click();
  await pauseBetweenPresses(page);
  await button(page, "End it for everyone").click();
  await button(page, "Again next week").waitFor();
  await pass(20 * minutes);
  await pauseBetweenPresses(page);
  await button(page, "Again next week").click();
  await page.getByText(/^Starts /).waitFor();
  await pass();
  await page.getByText("could not post this game").waitFor();
  expect(await flawsOf(page)).toEqual([]);
  await other.goto(await page.getByRole("textbox", { name: "Link to the game" }).inputValue());
  await button(other, "Join").click();
  await page.getByText("Bob").waitFor();
  expect(await other.getByText("could not post this game").count()).toBe(0);
});
