import { describe, expect, test } from "vitest";
import { startDrawn, tap } from "../support/minesweeper.ts";
import { noon, startWorld } from "../support/world.ts";

describe("a time limit", () => {
  test("ticks from the first open, and ends the game on its own message", async () => {
    const world = await startWorld({ sweepsByItself: true });
    const ann = world.user();
    const board = await startDrawn(world, ann, ".*.*.", { "time-limit": 30 });
    world.advance(60_000);
    expect((await tap(ann, board, "A1")).text).toContain(`<t:${noon / 1000 + 90}:R>`);
    world.advance(30_000);
    const ended = await world.discord.changed(board, ({ text }) => text.includes("Game over"));
    expect(ended.text).toMatch(/Time ran out\.\n⏱️ Time \*\*30.0 s/);
  });
});
