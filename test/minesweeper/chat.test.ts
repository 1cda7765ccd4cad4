import { describe, expect, test } from "vitest";
import { facesOf, flagAll, startDrawn, tap, type, winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";

describe("a whole game", () => {
  test("a new player gets a small no-guess picture with alt text, and later their last settings", async () => {
    const world = await startServices();
    const ann = world.user();
    const first = await ann.command("minesweeper start");
    expect(first.text).toMatch(/Small 9×9 · No-guess · 💣 10\n🟦 Open \*\*any\*\* cell · C3–G7$/);
    expect(first.pictures[0].alt).toContain("Row 3: covered, covered");
    await ann.command("minesweeper start", {
      width: 7,
      height: 6,
      board: "random",
      controls: "swift",
      display: "text",
      "time-limit": 90,
      private: true,
    });
    const repeated = await ann.command("minesweeper start");
    expect(repeated).toMatchObject({
      private: true,
      pictures: [],
      text: expect.stringMatching(/7×6 · Random · Swift · 💣 6 · ⏳ 1 min 30 s/),
    });
    expect((await ann.command("minesweeper start", { size: "tiny" })).text).not.toContain("⏳");
  });

  test.each([
    [1000_000, "16:40.0"],
    [25 * 3600_000, "25:00:00.0"],
  ])("a win after %i ms shows %s", async (ms, time) => {
    const world = await startServices();
    expect((await winSolo(world, world.user(), {}, ms)).text).toContain(`Time **${time}**`);
  });

  test("a loss shows the whole board and no score, and ends the streak", async () => {
    const world = await startServices();
    const ann = world.user();
    await tap(ann, await startDrawn(world, ann, ".*."), "A1", "C1");
    const lost = await tap(ann, await startDrawn(world, ann, ".*."), "A1", "B1");
    expect(facesOf(lost)).toBe("1X1");
    expect(lost.text).toMatch(/Game over[\s\S]*Streak 0 \(best 1\)/);
    expect(lost.text).not.toContain("Score");
  });

  test("the result goes to the server of the first open", async () => {
    const world = await startServices();
    const ann = world.user({ name: "Ann" });
    const [second, third] = ["22", "33"].map((guild) => ann.in({ guild }));
    const board = await ann.command("minesweeper start", { size: "medium" });
    await type(second, "h8");
    await flagAll(world, third, board);
    const boards = await Promise.all([ann, second, third].map((there) => there.command("leaderboard")));
    expect(boards.map(({ text }) => text.includes("Ann"))).toEqual([false, true, false]);
  });

  test("an emoji grid is used where it fits, and the largest board fits in text", async () => {
    const world = await startServices();
    const ann = world.user({ name: "_".repeat(32) });
    expect(await ann.command("minesweeper start", { size: "small", display: "emoji" })).toMatchObject({
      pictures: [],
      text: expect.stringContaining("⬜".repeat(9)),
    });
    expect(await ann.command("minesweeper start", { size: "medium" })).toMatchObject({
      pictures: [expect.anything()],
      text: expect.stringContaining("too large for an emoji grid"),
    });
    await ann.command("minesweeper start", {
      width: 30,
      height: 30,
      display: "text",
      "time-limit": 3599,
      flags: "adjacent",
    });
    await type(ann, "o15");
    expect(facesOf(await type(ann, `a1 ${"_".repeat(3900)}`))).toHaveLength(30 * 31 - 1);
  });
});
