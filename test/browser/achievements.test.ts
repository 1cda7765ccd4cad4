import { expect, test } from "vitest";
import { startLive } from "../support/live.ts";
import { winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";
import { eventually, flawsOf, openPage, screens } from "./live.ts";

test("the live board announces an achievement on the result that earned it", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const ann = world.user();
  const id = gameIdOf(await winSolo(world, ann, { size: "medium" }));
  const page = await openPage(await live.link(ann, { game: "minesweeper", id }), screens.phone);
  await eventually(() => page.locator("body").innerText()).toContain("New achievement: Open ground");
  expect(await flawsOf(page)).toEqual([]);
});
