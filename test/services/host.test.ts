import { expect, test } from "vitest";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { hosted } from "../../src/services/minesweeper/hosted.ts";
import { playTyped } from "../../src/services/minesweeper/playing.ts";
import { startSolo } from "../../src/services/minesweeper/starting.ts";
import { look } from "../../src/services/sessions.ts";
import { refusalOf, startServices } from "../support/services.ts";

test("a move is there after a restart, in another process and on the screen, for its player alone", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user({ name: "Ann" }), world.user()];
  const { id } = (await startSolo(await ann.actor(), usualRules)).session;
  const { view } = (await playTyped(await ann.actor(), id, "c3")).session;
  await world.restart();

  const elsewhere = ann.in({ backend: await world.secondBackend() });
  expect((await look(await elsewhere.actor(), hosted, id)).view).toEqual(view);
  const board = await ann.command("minesweeper resume");
  expect((await world.row(board)).id).toBe(id);
  expect((await ann.press(board, "Flag")).text).toContain("Ann");
  expect(await refusalOf(look(await bob.actor(), hosted, id))).toBe("not-seated");
});
