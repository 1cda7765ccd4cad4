import { expect, test } from "vitest";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";

test("a page wins a game", async () => {
  const world = await startServices();
  const page = await (await startLive(world)).socket(world.user());
  await page.ask("minesweeper/solo", { rules: usualRules });
  const { id } = page.shown;
  await page.ask("minesweeper/click", { id, verb: "open", cell: 40, seen: 0 });
  const { mines } = (await world.state(id)).layout;
  const sent = mines.map((cell) => page.send("minesweeper/click", { id, verb: "flag", cell, seen: 1 }));
  await page.answerTo(sent.at(-1));
  expect(page.shown.view.result.how).toBe("won");
  expect(await page.ask("common/list", { game: "minesweeper" })).toEqual({ mine: [], joinable: [] });
});
