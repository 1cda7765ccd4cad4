import { expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { copyGame } from "../support/copies.ts";
import { flagAll, winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

test("/admin leads with the players, games and dailies of this server's last seven days", async () => {
  const world = await startServices();
  const [ann, bob, cat] = [world.user({ canManageServer: true }), world.user(), world.user()];
  const week = async () => (await ann.command("admin")).text.split("\n")[1];
  expect(await week()).toBe("**Last 7 days:** 0 players · 0 games · 0 dailies");
  await winSolo(world, cat);
  world.advance(6 * dayMs);
  await winSolo(world, ann.in({ guild: "99" }));
  await flagAll(world, ann, await ann.command("minesweeper daily"));
  const table = await bob.press(await ann.command("casino", { opponent: bob }), "Join");
  await ann.press(await ann.press(table, "Leave the table"), "Yes, leave");
  expect(await week()).toBe("**Last 7 days:** 3 players · 3 games · 1 daily");

  world.advance(dayMs);
  await ann.press(await ann.press(await ann.command("admin"), "Reset leaderboards"), "Yes, reset");
  expect(await week()).toBe("**Last 7 days:** 2 players · 2 games · 1 daily");
});

test("a busy week that is read in steps counts each player and game once", async () => {
  const world = await startServices();
  const ann = world.user({ canManageServer: true });
  await copyGame(world.db, gameIdOf(await winSolo(world, ann)), { count: 2100, apartMs: 1000 });
  expect((await ann.command("admin")).text).toContain("1 player · 2,101 games");
});
