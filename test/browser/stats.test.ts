import { expect, test } from "vitest";
import { beatComputer } from "../e2e/results.ts";
import { finish } from "../storage/support.ts";
import { solveDaily } from "../support/daily.ts";
import { playToEnd } from "../support/kasino.ts";
import { startLive } from "../support/live.ts";
import { flagAll, winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import { button, eventually, facesOn, flawsOf, heading, link, openPage, screens } from "./live.ts";

test("the page has a player's bests, trends and achievements, and the server's leaderboards", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "<b>Bob</b>" })];
  for (const seconds of [50, 41, 46]) {
    const board = await ann.command("minesweeper start", { size: "medium", display: "text" });
    await ann.command("minesweeper move", { moves: "e5" });
    world.advance(seconds * 1000);
    await flagAll(world, ann, board);
  }
  await solveDaily(world, bob);
  const page = await openPage(await live.link(ann, { game: "minesweeper" }), screens.narrow);
  const text = () => page.locator("main").innerText();
  await link(page, "Statistics and leaderboards").click();
  await eventually(text).toMatch(/Time\s+Best 41\.0 s, latest 46\.0 s[\s\S]*3BV\/s\s+Best \d\.\d\d/);
  expect(await text()).toMatch(/Medium won 3 of 3[\s\S]*Achievements [1-9]\/\d+\s+Open ground/);
  expect(await flawsOf(page)).toEqual([]);

  await link(page, "Leaderboard").click();
  await eventually(text).toMatch(
    /Daily · Today\s+1\s+<b>Bob<\/b>[\s\S]*Best time\s+1\s+Ann\s+Medium\s+41\.0 s/,
  );
  await page.getByLabel("Game and ranking").selectOption({ label: "Minesweeper · Wins" });
  await eventually(text).toMatch(/Ann\s+3 wins[\s\S]*Your rank: 1 of 1/);
  expect(await flawsOf(page)).toEqual([]);
});

test("Kasino's first page opens on the level that was played, and a new player has achievements to earn", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  for (const { game, outcomes } of [beatComputer(bob, "easy"), beatComputer(ann, "hard")])
    await finish(world.db, outcomes, { game, guildId: ann.guildId, finishedAt: world.now() });
  const page = await openPage(await live.link(ann, { game: "kasino" }), screens.phone);
  await heading(page, "Wins · Hard · Standard · This server · All time").waitFor();
  expect(await page.locator(".leaders").innerText()).toMatch(/^1\s+Ann\s+1 win$/);

  const newcomer = await openPage(await live.link(world.user(), { game: "kasino" }), screens.phone);
  await link(newcomer, "Statistics and leaderboards").click();
  await eventually(() => newcomer.locator("main").innerText()).toMatch(/Achievements 0\/\d+/);
});

test("a row opens its game's replay in both games, and says why if it cannot", async () => {
  const world = await startServices();
  const [ann, bob, cy] = ["Ann", "Bob", "Cy"].map((name) => world.user({ name }));
  await winSolo(world, ann);
  await winSolo(world, cy, { private: true }, 30_000);
  const table = await ann.command("casino", { level: "easy", display: "text" });
  await world.rig(table, ({ match }) => {
    match.round.holdings[0].banked = 15;
  });
  await playToEnd(ann, table);
  const page = await openPage(await (await startLive(world)).link(bob), screens.phone);
  await link(page, "Statistics and leaderboards").tap();
  await link(page, "Leaderboard").tap();
  await link(page, "Replay: Cy, 30.0 s").tap();
  await page.getByText("That game is private").waitFor();
  await link(page, "Back").tap();
  await link(page, "Replay: Ann, 19.0 s").tap();
  await heading(page, "Replay: Ann").waitFor();
  await page.reload();
  await eventually(async () => (await facesOn(page)).match(/F/g)?.length).toBe(10);
  expect(await flawsOf(page)).toEqual([]);

  await link(page, "Kasino").tap();
  await link(page, "Replay: Ann, 1 win").tap();
  await button(page, "Next").waitFor();
  await button(page, "Next").tap();
  await page
    .getByText(/Ann. (laid|played)/)
    .first()
    .waitFor();
  expect(await page.locator("[data-zone=hand] [data-card]").count()).toBe(0);
  expect(await flawsOf(page)).toEqual([]);
});

test("Back from a row's replay leads to the list that it was opened from", async () => {
  const world = await startServices();
  await winSolo(world, world.user({ name: "Ann" }));
  const page = await openPage(await (await startLive(world)).link(world.user()), screens.phone);
  await link(page, "Statistics and leaderboards").tap();
  await link(page, "Leaderboard").tap();
  await page.getByLabel("Game and ranking").selectOption({ label: "Minesweeper · Wins" });
  const list = page.getByRole("heading", { name: /All time/ });
  const title = await list.innerText();
  for (const goBack of [() => link(page, "Back").tap(), () => page.goBack()]) {
    await link(page, "Replay: Ann, 1 win").tap();
    await heading(page, "Replay: Ann").waitFor();
    await goBack();
    expect(await list.innerText()).toBe(title);
  }
});

test("one win has its figures, but no plot of a single dot", async () => {
  const world = await startServices();
  const ann = world.user();
  await winSolo(world, ann);
  const page = await openPage(await (await startLive(world)).link(ann), screens.phone);
  await link(page, "Statistics and leaderboards").tap();
  await page.getByText("Best 19.0 s, latest 19.0 s").waitFor();
  expect(await page.locator(".trend svg").count()).toBe(0);
});
