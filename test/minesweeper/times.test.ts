import { expect, test } from "vitest";
import { play, startSolo } from "../support/live/boards.ts";
import { startLive } from "../support/live.ts";
import { winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

const size = "medium";

test("a win is compared with the player's best, and with the server's leaders on its size", async () => {
  const world = await startServices();
  const live = await startLive(world);
  for (let rank = 1; rank <= 5; rank++) await winSolo(world, world.user(), { size }, 30_000 + rank);
  const ann = world.user({ name: "Ann" });
  const page = await live.socket(ann);
  const win = async (ms: number) => ({ id: gameIdOf(await winSolo(world, ann, { size }, ms)) });

  const first = await page.ask("minesweeper/times", await win(65_009));
  expect(first).toMatchObject({ gapMs: null, place: { rank: 6, playerCount: 6 }, areOwn: false });
  expect(first.entries.slice(4)).toMatchObject([
    { rank: 5, isViewer: false },
    { rank: 6, name: "Ann", value: 65_009, isViewer: true },
  ]);
  expect(await page.ask("minesweeper/times", await win(66_231))).toMatchObject({ gapMs: 1230 });
  const best = await win(20_000);
  expect(await page.ask("minesweeper/times", best)).toMatchObject({ gapMs: -45_000, place: { rank: 1 } });

  const stranger = await live.socket(world.user());
  await expect(stranger.ask("minesweeper/times", best)).rejects.toHaveProperty("refused");
});

test("a restart is confirmed only where it would end a streak", async () => {
  const world = await startServices();
  const ann = world.user();
  const page = await (await startLive(world)).socket(ann);
  await winSolo(world, ann);
  await startSolo(page);
  expect(page.shown.facts.may.restart).toBe("free");
  await play(page, "open", 40);
  expect(page.shown.facts.may.restart).toBe("confirm");
});
