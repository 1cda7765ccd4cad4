import { expect, test } from "vitest";
import { historyLinks } from "../../src/commands/minesweeper/result.ts";
import { dayMs } from "../../src/games/days.ts";
import { postChallenge } from "../../src/services/minesweeper/challenges.ts";
import { practise } from "../../src/services/minesweeper/repeats.ts";
import { readRecording, review } from "../../src/services/minesweeper/review.ts";
import { exportData } from "../../src/services/privacy/index.ts";
import { labelsOn } from "../support/discord/shown.ts";
import { cellsOf, facesOf, flagAll, type } from "../support/minesweeper.ts";
import { refusalOf, startServices } from "../support/services.ts";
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
    expect(labelsOn(shown).join()).not.toMatch(/Review|Replay|Try it again|Practi|Challenge/);
  }
  for (const control of ["ms.review", "ms.replay"])
    expect((await ann.control(lost, `${control}:${id}`)).text).toContain("when its day or round ends");

  world.advance(dayMs);
  const opened = await ann.press(
    board,
    board.buttons.find(({ disabled }) => !disabled),
  );
  expect(facesOf(opened).match(/[*X!]/g)).toHaveLength(40);
  expect((await ann.press(opened, "Replay")).text).not.toContain("when its day or round ends");
});

test("nothing that leads from a lost daily or from the history gives it away", async () => {
  const { world, ann, board, id } = await startDaily();
  const lost = await type(ann, (await cellsOf(world, board)).mines[0]);
  const opened = await ann.control(await ann.command("history"), historyLinks(id).result);
  expect(facesOf(opened)).toBe(facesOf(board));
  expect((await ann.press(lost, "Share")).text).not.toContain("```");
  expect((await ann.command("puzzle", { game: "minesweeper" })).text).not.toContain("its day or round ends");

  const actor = await ann.actor();
  for (const path of [review, readRecording, practise, postChallenge])
    expect(await refusalOf(path(actor, id))).toBe("sealed");
  const download = Buffer.from((await exportData(actor, 1e6)).data).toString();
  expect(download).toContain(id);
  expect(download).not.toMatch(/"(layout|seed|state|faces)"|"mines": \[/);
});

test("a won daily can be looked at straight away", async () => {
  const { world, ann, board } = await startDaily();
  const won = await flagAll(world, ann, board);
  expect(facesOf(won)).not.toContain("#");
  expect((await ann.press(won, "Review")).text).toContain("3BV");
});

test("its picture is the same whichever mine was hit", async () => {
  const world = await startServices();
  const losses = [];
  for (const mine of [0, 39]) {
    // Every eighth player has the board the same way round.
    for (let other = 0; other < 7; other++)
      await world.user().command("minesweeper daily", { display: "text" });
    const player = world.user({ name: "Ann" });
    const board = await player.command("minesweeper daily");
    const { text, pictures } = await type(player, (await cellsOf(world, board)).mines[mine]);
    losses.push([text, ...pictures.map(({ bytes, alt }) => alt + bytes.toString("base64"))].join());
  }
  expect(new Set(losses).size).toBe(1);
});
