import { expect, test } from "vitest";
import { cellsOf, facesOf, type } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";

test("a team's wordiest screens fit beside the largest text board, whatever the players' names", async () => {
  const world = await startServices();
  const team = Array.from({ length: 10 }, () => world.user({ name: "_".repeat(32), locale: "fi" }));
  const largest = { width: 30, height: 30, mines: 200, display: "text", "time-limit": 3599 };
  const board = await team[0].command("minesweeper coop", { ...largest, flags: "adjacent" });
  await type(team[0], "a1");
  await world.rig(board, ({ layout, boards }) => {
    layout.noGuess = false;
    boards[0].assisted = true;
  });
  const { covered, mines } = await cellsOf(world, board);
  for (const [place, user] of team.entries())
    await type(user, covered.slice(place * 20, place * 20 + 20).join(" "));
  const typing = await team[1].choose(board, "type");
  const typo = await team[1].submit(typing, `${"@".repeat(100)} `.repeat(9));
  expect(typo.text).toMatch(/En ymmärrä sanaa[\s\S]*Napautus \*\*avaa\*\* · [A-Z]+\d+–[A-Z]+\d+/);
  await type(team[0], mines.slice(0, 3).join(" "));
  const late = await team[1].press(board, "Lippu");
  expect(late.text).toMatch(/Peli päättyi[\s\S]*ja 2 muuta pelaajaa/);
  expect(facesOf(late)).toHaveLength(30 * 31 - 1);
});
