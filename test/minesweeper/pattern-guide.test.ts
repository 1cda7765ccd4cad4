import { expect, test } from "vitest";
import { lessonsByPage } from "../../src/commands/minesweeper/pattern-guide.ts";
import { bruteForce, shareWithMine } from "../games/minesweeper/solver/positions.ts";
import { startWithPlayers } from "../play/support.ts";

test.each(Object.values(lessonsByPage).flat())("the $name lesson's picture is true", ({ board, safe }) => {
  const layouts = bruteForce({ ...board, faces: board.faces.replaceAll("F", "#") });
  const flags = [...board.faces].flatMap((face, cell) => (face === "F" ? [cell] : []));
  expect(safe.map((cell) => shareWithMine(layouts, cell))).toEqual(safe.map(() => 0));
  expect(flags.map((cell) => shareWithMine(layouts, cell))).toEqual(flags.map(() => 1));
});

test("/help has a picture for each lesson", async () => {
  const { ann } = await startWithPlayers();
  const home = await ann.command("help");
  for (const [page, lessons] of Object.entries(lessonsByPage)) {
    const { answer } = await ann.choose(home, `minesweeper-patterns-${page}`);
    const uploads = lessons.map(({ name }) => ({ name: `pattern-${name}.png` }));
    expect(answer).toMatchObject({ screen: { uploads } });
  }
});
