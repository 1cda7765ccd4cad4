import { expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { cellsOf, facesOf, flagAll, type } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

async function startDaily() {
  const world = await startServices();
  const ann = world.user();
  const board = await ann.command("minesweeper daily", { display: "text" });
  return { world, ann, board, id: gameIdOf(board) };
}

test("a lost daily stays as it was last seen until its day ends", async () => {
  const { world, ann, board, id } = await startDaily();
  const { mines, covered } = await cellsOf(world, board);
  const flagged = await type(ann, `f ${covered[0]} ${mines[0]}`);
  const lost = await type(ann, mines[1]);

  expect(lost.text).toContain("Game over");
  for (const shown of [lost, await ann.command("minesweeper daily")]) {
    expect(facesOf(shown)).toBe(facesOf(flagged));
    expect(shown.buttons.map(({ label }) => label).join()).not.toMatch(/Review|Replay/);
  }
  for (const control of ["ms.review", "ms.replay"])
    expect((await ann.control(lost, `${control}:${id}`)).text).toContain("when its day ends");

  world.advance(dayMs);
  const opened = await ann.press(
    board,
    board.buttons.find(({ disabled }) => !disabled),
  );
  expect(facesOf(opened).match(/[*X!]/g)).toHaveLength(40);
  expect((await ann.press(opened, "Replay")).text).not.toContain("when its day ends");
});

test("a won daily can be looked at straight away", async () => {
  const { world, ann, board } = await startDaily();
  const won = await flagAll(world, ann, board);
  expect(facesOf(won)).not.toContain("#");
  expect((await ann.press(won, "Review")).text).toContain("3BV");
});
