import { describe, expect, test } from "vitest";
import { hostileNames } from "../e2e/results.ts";
import { labelsOn } from "../support/discord/shown.ts";
import type { Shown } from "../support/discord.ts";
import { cellButton, cellsOf, cornersOf, excuse, tap, winSolo } from "../support/minesweeper.ts";
import { startWorld } from "../support/world.ts";

describe("a whole game", () => {
  test("a medium board is won by pressing, one request a click, and the winner is on the leaderboard", async () => {
    const world = await startWorld();
    const ann = world.user({ name: "Ann" });
    let board: Shown = await tap(ann, await ann.command("minesweeper start", { size: "medium" }), "I9");
    await excuse(world, board);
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
      /Streak 1 \(best 1\)[\s\S]*New server record[\s\S]*Best scores\*\*\n🥇 Ann[\s\S]*Best streaks.*\n🥇 Ann · 1/,
    );
    expect(labelsOn(board)).toEqual([
      "Play again",
      "Review",
      "Leaderboard",
      "Replay",
      "Practice",
      "Challenge others",
      "New game",
    ]);
    expect((await ann.command("leaderboard")).text).toContain("🥇 Ann");
    expect((await ann.press(board, "Leaderboard")).text).toMatch(/Medium[\s\S]*🥇 Ann/);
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
