import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { click, play, startSolo } from "../support/live/boards.ts";
import { startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";

async function start() {
  const world = await startServices();
  const [ann, bob] = [world.user(), world.user()];
  // So small that the first request to be charged spends all of it for longer than the test lasts.
  const live = await startLive(world, { limits: { loopShare: 1e-6, loopBurstMs: 0 } });
  const [first, second, third] = [await live.socket(ann), await live.socket(ann), await live.socket(ann)];
  return { live, first, second, third, others: await live.socket(bob) };
}

test("a player who waits for each answer is never held back, whatever they ask and on whichever page", async () => {
  const { first, second } = await start();
  for (const page of [first, first, second, first]) {
    await startSolo(page);
    await play(page, "flag", 0);
    expect((await page.ask("common/settings")).hasLapsed).toBe(false);
  }
});

test("a lone page's clicks are not held back behind a request that spent its allowance", async () => {
  const { first } = await start();
  await startSolo(first);
  const asked = [first.ask("common/settings"), first.ask("common/settings")];
  const clicks = [0, 1, 2].map((cell) => first.answerTo(click(first, "flag", cell)));
  await Promise.all([...asked, ...clicks]);
  expect(first.shown.view.board.faces).toMatch(/^FFF#/);
});

test("pages that ask at once share one allowance, which holds back nobody else", async () => {
  const { live, first, second, third, others } = await start();
  const held = Promise.all([first, second, third].map((page) => page.ask("common/close")));
  await startSolo(others);
  expect(await Promise.race([held, sleep(100, "still waiting")])).toBe("still waiting");

  // A server that is stopping answers what it has.
  await live.restart();
  expect(await held).toEqual([null, null, null]);
});
