import { describe, expect, test } from "vitest";
import { facesOf, fourMines, startDrawn, tap } from "../support/minesweeper.ts";
import { gameIdOf, startWorld } from "../support/world.ts";

describe("the host", () => {
  test("a double click acts once, and a quick click from the previous render counts", async () => {
    const world = await startWorld();
    const ann = world.user();
    const flagging = await ann.press(await tap(ann, await startDrawn(world, ann, fourMines), "A1"), "Flag");
    const answers = await Promise.all(["B1", "B1", "D1"].map((cell) => tap(ann, flagging, cell)));
    expect(facesOf(world.discord.latest(flagging))).toBe("1F#F#/#####/#####");
    expect(answers.filter(({ text }) => text.includes("⚠️"))).toEqual([]);
  });

  test("the winning click sent twice records one win, and the second says that the game is finished", async () => {
    const world = await startWorld();
    const ann = world.user();
    const board = await tap(ann, await startDrawn(world, ann, ".*."), "A1");
    const [, second] = await Promise.all([tap(ann, board, "C1"), tap(ann, board, "C1")]);
    expect(second.text).toMatch(/Victory[\s\S]*Streak 1 [\s\S]*already finished/);
    expect(await world.db.selectFrom("results").select("won").execute()).toEqual([{ won: 1 }]);
  });

  test("Play again pressed twice makes one game, with the same settings", async () => {
    const world = await startWorld();
    const ann = world.user();
    const won = await tap(ann, await startDrawn(world, ann, ".*."), "A1", "C1");
    const [first, second] = await Promise.all([ann.press(won, "Play again"), ann.press(won, "Play again")]);
    expect([first.private, facesOf(first), second.private, facesOf(second)]).toEqual([
      false,
      "###",
      true,
      "",
    ]);
    expect(gameIdOf(await ann.command("minesweeper resume"))).toBe(gameIdOf(first));
  });

  test("a stranger gets a private explanation, and changes nothing", async () => {
    const world = await startWorld();
    const board = await startDrawn(world, world.user(), fourMines);
    const before = await world.row(board);
    expect(await tap(world.user(), board, "B1")).toMatchObject({
      kind: "message",
      private: true,
      text: expect.stringContaining("someone else's game"),
    });
    expect(await world.row(board)).toEqual(before);
  });
});
