import { expect, test } from "vitest";
import { publicIn, seconds, startBoth } from "../notices/support.ts";
import { loseDaily, solveDaily } from "../support/daily.ts";
import { gameIdOf } from "../support/world.ts";

const shared = /played the daily/;

test("a daily that is shared from the page is posted once, however often it is pressed", async () => {
  const { world, ann, bob, openPage, pass } = await startBoth();
  const result = await solveDaily(world, ann);
  const daily = { id: gameIdOf(result) };
  const page = await openPage(ann);
  const presses = await Promise.all([1, 2].map(() => page.ask("minesweeper/share", daily)));
  expect(presses).toMatchObject([{ status: "sending" }, { status: "sending" }]);
  await pass();
  expect(await page.ask("minesweeper/shareStatus", daily)).toBe("posted");
  await ann.press(result, "Share");

  await pass(60 * seconds);
  expect(await page.ask("minesweeper/share", daily)).toMatchObject({ status: "posted" });
  await pass();
  expect(publicIn(bob, shared).map(({ text }) => text)).toEqual([expect.stringMatching(/Ann.*Cleared in/s)]);
});

test("with no way into the channel its text is for copying, and it is not posted later", async () => {
  const { world, ann, bob, openPage, pass } = await startBoth();
  const daily = { id: gameIdOf(await loseDaily(world, ann)) };
  const page = await openPage(ann);
  await pass(20 * 60 * seconds);
  const { text } = await page.ask("minesweeper/share", daily);
  expect(text).toMatch(/^📅 Ann played the daily.*\n[▰▱]{10}\n💥 Cleared \d+% of it$/u);
  await pass();
  expect(await page.ask("minesweeper/shareStatus", daily)).toBe("not-posted");

  await bob.command("play");
  await pass();
  expect(publicIn(bob, shared)).toEqual([]);
  await page.ask("minesweeper/share", daily);
  await pass();
  expect(publicIn(bob, shared)).toHaveLength(1);
});

test("a share that the bot comes to late is dropped, as its page has stopped waiting", async () => {
  const { world, ann, bob, openPage, pass } = await startBoth();
  const daily = { id: gameIdOf(await solveDaily(world, ann)) };
  const page = await openPage(ann);
  await page.ask("minesweeper/share", daily);
  world.advance(12 * seconds);
  await pass();
  expect(await page.ask("minesweeper/shareStatus", daily)).toBe("not-posted");
  expect(publicIn(bob, shared)).toEqual([]);
});

test("only its player shares a daily, and only once it is over", async () => {
  const { world, ann, bob, openPage } = await startBoth();
  const hers = { id: gameIdOf(await solveDaily(world, ann)) };
  const his = { id: gameIdOf(await bob.command("minesweeper daily")) };
  const page = await openPage(bob);
  for (const daily of [hers, his])
    await expect(page.ask("minesweeper/share", daily)).rejects.toHaveProperty("refused");
});
