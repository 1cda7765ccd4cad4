import { describe, expect, test } from "vitest";
import { facesOf, fourMines, startDrawn, tap, type } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";

describe("the host", () => {
  test("after a restart an old button works, the clock has run on, and the game resumes in a DM", async () => {
    const world = await startServices();
    const ann = world.user();
    const board = await tap(ann, await startDrawn(world, ann, fourMines), "A1");
    await world.restart(400 * 24 * 3600_000);
    expect((await tap(ann, board, "C1")).text).toContain("9600:00:00.0");
    expect(facesOf(await ann.in({ dm: true }).command("minesweeper resume"))).toBe("1#2##/#####/#####");
  });

  test("starting over a game in progress offers to resume or abandon it", async () => {
    const world = await startServices();
    const ann = world.user();
    const old = await tap(ann, await startDrawn(world, ann, fourMines), "A1");
    const offer = await ann.command("minesweeper start", { size: "tiny", "time-limit": 60 });
    expect(facesOf(await ann.press(offer, "Resume"))).toBe(facesOf(old));
    expect((await ann.press(offer, "Abandon and start new")).text).toMatch(/Tiny 5×5[\s\S]*1 min/);
    expect((await tap(ann, old, "C1")).text).toContain("replaced, so nothing changed");
    expect(await world.db.selectFrom("results").select("won").execute()).toEqual([{ won: 0 }]);
  });

  test("a private board that has moved on is shown only in private, as is the offer to abandon it", async () => {
    const world = await startServices();
    const ann = world.user();
    const board = await tap(ann, await startDrawn(world, ann, ".*.*.", { private: true }), "A1");
    const offer = await ann.command("minesweeper start", { size: "tiny" });
    await tap(ann, board, "E1");
    const answer = await ann.press(offer, "Abandon and start new");
    expect([offer.private, answer.private, facesOf(answer)]).toEqual([true, true, "1###1"]);
  });

  test("two starts at once leave one game in progress", async () => {
    const world = await startServices();
    const ann = world.user();
    await Promise.all([ann.command("minesweeper start"), ann.command("minesweeper start")]);
    expect(
      await world.db.selectFrom("games").select("id").where("status", "=", "playing").execute(),
    ).toHaveLength(1);
  });

  test("move, resume and hint never start a game", async () => {
    const world = await startServices();
    const ann = world.user();
    for (const answer of [
      await type(ann, "a1"),
      await ann.command("minesweeper resume"),
      await ann.command("minesweeper hint"),
    ]) {
      expect(answer).toMatchObject({ private: true, text: expect.stringContaining("no game in progress") });
    }
    expect(await world.db.selectFrom("games").selectAll().execute()).toEqual([]);
  });
});
