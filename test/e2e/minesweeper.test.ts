import { describe, expect, test } from "vitest";
import type { Shown } from "../support/discord.ts";
import {
  cellButton,
  cellsOf,
  cornersOf,
  facesOf,
  flagAll,
  startDrawn,
  tap,
  type,
  winSolo,
} from "../support/minesweeper.ts";
import { startWorld } from "../support/world.ts";
import { hostileNames } from "./results.ts";

describe("a whole game", () => {
  test("a medium board is won by pressing, one request a click, and the winner is on the leaderboard", async () => {
    const world = await startWorld();
    const ann = world.user({ name: "Ann" });
    let board: Shown = await tap(ann, await ann.command("minesweeper start", { size: "medium" }), "I9");
    const { height, width } = pngSize(board);
    const sent = world.discord.requests.length;
    let clicks = 0;
    for (; !board.text.includes("Victory"); clicks++) {
      world.advance(500);
      const { covered } = await cellsOf(world, board);
      const inSight = covered.find((cell) => cellButton(board, cell));
      board = await ann.press(board, inSight ? cellButton(board, inSight) : arrowTowards(board, covered[0]));
      expect(pngSize(board)).toEqual({ height, width });
    }
    expect(world.discord.requests.length - sent).toBe(clicks);
    expect(board.text).toMatch(
      /Streak 1 \(best 1\)[\s\S]*New record[\s\S]*Best scores\*\*\n🥇 Ann[\s\S]*Best streaks.*\n🥇 Ann · 1/,
    );
    expect(board.buttons.map(({ label }) => label)).toEqual([
      "Play again",
      "Leaderboard",
      "New game",
      "Review",
      "Replay",
    ]);
    expect((await ann.command("leaderboard")).text).toContain("🥇 Ann");
    expect((await ann.press(board, "Leaderboard")).text).toMatch(/Medium[\s\S]*🥇 Ann/);
  });

  test("a new player gets a small no-guess picture with alt text, and later their last settings", async () => {
    const world = await startWorld();
    const ann = world.user();
    const first = await ann.command("minesweeper start");
    expect(first.text).toMatch(
      /Small 9×9 · No-guess · Classic\n💣 10 mines · 🚩 10 flags left\n⏱️ 0.0 s · 🔥 Streak 0 \(best 0\)/,
    );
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
      text: expect.stringMatching(/7×6 · Random · Swift\n💣 6 mines[\s\S]*1 min 30 s/),
    });
    expect((await ann.command("minesweeper start", { size: "tiny" })).text).not.toContain("⏳");
  });

  test.each([
    [1000_000, "16:40.0"],
    [25 * 3600_000, "25:00:00.0"],
  ])("a win after %i ms shows %s", async (ms, time) => {
    const world = await startWorld();
    expect((await winSolo(world, world.user(), {}, ms)).text).toContain(`Time **${time}**`);
  });

  test("a loss shows the whole board and no score, and ends the streak", async () => {
    const world = await startWorld();
    const ann = world.user();
    await tap(ann, await startDrawn(world, ann, ".*."), "A1", "C1");
    const lost = await tap(ann, await startDrawn(world, ann, ".*."), "A1", "B1");
    expect(facesOf(lost)).toBe("1X1");
    expect(lost.text).toMatch(/Game over[\s\S]*Streak 0 \(best 1\)/);
    expect(lost.text).not.toContain("Score");
  });

  test("the result goes to the server of the first open", async () => {
    const world = await startWorld();
    const ann = world.user({ name: "Ann" });
    const [second, third] = ["22", "33"].map((guild) => ann.in({ guild }));
    const board = await ann.command("minesweeper start", { size: "medium" });
    await type(second, "h8");
    await flagAll(world, third, board);
    const boards = await Promise.all([ann, second, third].map((there) => there.command("leaderboard")));
    expect(boards.map(({ text }) => text.includes("Ann"))).toEqual([false, true, false]);
  });

  test("players' names stay text and ping nobody", async () => {
    const world = await startWorld();
    for (const [place, [name, escaped]] of Object.entries(hostileNames).entries()) {
      const result = await winSolo(world, world.user({ name }), { size: "medium" }, 60_000 - place * 1000);
      expect(result.text).toContain(`🥇 ${escaped} · `);
      expect(result.pings).toEqual([]);
    }
  });

  test.each([
    [{ width: 5, height: 5, mines: 25 }, "from 1 to 24 mines, not 25"],
    [{ size: "tiny", mines: 99 }, "from 1 to 24 mines, not 99"],
    [{ width: 31, height: 5 }, "width must be from 1 to 30, not 31"],
    [{ width: 1, height: 1 }, "at least 2 cells"],
    [{ size: "small", width: 4 }, "but not both"],
    [{ "time-limit": 5 }, "from 10 to 3600 seconds"],
  ])("%j is refused with its cause", async (options, cause) => {
    const world = await startWorld();
    expect(await world.user().forge.command("minesweeper start", options)).toMatchObject({
      private: true,
      text: expect.stringContaining(cause),
    });
    expect(await world.db.selectFrom("games").selectAll().execute()).toEqual([]);
  });

  test("an emoji grid is used where it fits, and the largest board fits in text", async () => {
    const world = await startWorld();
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

function pngSize({ pictures: [{ bytes }] }: Shown) {
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}

function arrowTowards(board: Shown, cell: string) {
  const [first, last] = `${cornersOf(board)}`.split("–");
  if (cell[0] < first[0]) return "⬅️";
  if (cell[0] > last[0]) return "➡️";
  return Number(cell.slice(1)) < Number(first.slice(1)) ? "⬆️" : "⬇️";
}
