import { ButtonStyle } from "discord.js";
import { describe, expect, test } from "vitest";
import {
  cellButton,
  cornersOf,
  facesOf,
  fourMines,
  startDrawn,
  tap,
  type,
  winSolo,
} from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";

describe("controls", () => {
  test("the mode button, the text and the covered cells' colour all say what a tap does", async () => {
    const world = await startServices();
    const ann = world.user();
    const opening = await tap(ann, await startDrawn(world, ann, fourMines), "A1");
    const flagging = await ann.press(opening, "Flag");
    expect(
      [opening, flagging].map((board) => [
        /A tap \*\*(\w+)/.exec(board.text)?.[1],
        cellButton(board, "B1")?.style,
        board.buttons.at(-1)?.label,
      ]),
    ).toEqual([
      ["opens", ButtonStyle.Primary, "Flag"],
      ["flags", ButtonStyle.Danger, "Open"],
    ]);
    const chorded = await tap(ann, flagging, "C1", "C1", "B1", "A1");
    expect(facesOf(chorded)).toBe("1F###/22###/#####");
  });

  test("a question mark holds for one tap", async () => {
    const world = await startServices();
    const ann = world.user();
    const marking = await ann.choose(await startDrawn(world, ann, fourMines), "Question mark");
    expect(facesOf(await tap(ann, marking, "B1", "A1"))).toBe("1?###/#####/#####");
  });

  test("under swift controls a tap flags after the first open, and Open holds for one tap", async () => {
    const world = await startServices();
    const ann = world.user();
    const flagged = await tap(
      ann,
      await startDrawn(world, ann, fourMines, { controls: "swift" }),
      "A1",
      "B1",
    );
    expect(facesOf(flagged)).toBe("1F###/22###/#####");
    expect(facesOf(await tap(ann, await ann.press(flagged, "Open"), "E3", "D1"))).toBe("1F#F#/22###/####1");
  });

  test("arrows and jumps move the window, and an arrow at the edge says so", async () => {
    const world = await startServices();
    const ann = world.user();
    const board = await ann.command("minesweeper start", { size: "large" });
    const moved = await ann.press(board, "⬅️");
    expect([board, moved, await ann.press(board, "⬅️")].map(cornersOf)).toEqual([
      "N7–R11",
      "J7–N11",
      "J7–N11",
    ]);
    const corner = await ann.choose(moved, "Go to A1–E5");
    const stuck = await ann.press(corner, "⬆️");
    expect([cornersOf(stuck), stuck.text]).toEqual([
      "A1–E5",
      expect.stringContaining("already at the top edge"),
    ]);
    expect(cornersOf(await ann.command("minesweeper resume"))).toBe("A1–E5");
  });

  test("the window slides to the work, and a second tap on the same button just after only redraws", async () => {
    const world = await startServices();
    const ann = world.user();
    const slid = await tap(ann, await startDrawn(world, ann, "...............*.*.*."), "M1");
    expect(cornersOf(slid)).toBe("L1–P1");
    const guarded = await tap(ann, slid, "P1");
    expect([facesOf(guarded), guarded.text]).toEqual([
      facesOf(slid),
      expect.stringContaining("had just moved"),
    ]);

    const bob = world.user();
    const unhurried = await tap(bob, await startDrawn(world, bob, "...............*.*.*."), "M1");
    world.advance(400);
    expect((await tap(bob, unhurried, "P1")).text).toContain("Game over");
  });

  test("the window stays for a player who has switched following off", async () => {
    const world = await startServices();
    const ann = world.user();
    await ann.press(await ann.command("settings"), "Window follows: On");
    expect(cornersOf(await tap(ann, await startDrawn(world, ann, "...............*.*.*."), "K1"))).toBe(
      "I1–M1",
    );
  });

  test("a tap that does nothing says why", async () => {
    const world = await startServices();
    const ann = world.user();
    const opened = await tap(ann, await startDrawn(world, ann, "*../.../..."), "B2");
    expect((await tap(ann, opened, "B2")).text).toContain("B2 has too few flags");
    const full = await tap(ann, await ann.press(opened, "Flag"), "B1");
    expect(full.text).toMatch(/Assisted[\s\S]*at least one is wrong/);
    expect((await tap(ann, full, "C1")).text).toContain("No flags left for C1");
    expect((await tap(ann, await ann.press(full, "Open"), "B1")).text).toContain("B1 has a flag");
  });

  test("typed moves are played in order, and those that cannot be are mentioned", async () => {
    const world = await startServices();
    const ann = world.user();
    const board = await startDrawn(world, ann, fourMines);
    const typed = await ann.submit(await ann.choose(board, "Type moves"), "a1, A1; f 1b o b1 c1");
    expect(typed).toMatchObject({
      kind: "update",
      text: expect.stringContaining("Skipped: A1 is already open. B1 has a flag."),
    });
    expect(facesOf(typed)).toBe("1F2##/#####/#####");
    for (const word of ["oops", "z9"]) {
      const refused = await type(ann, `e1 ${word}`);
      expect(refused).toMatchObject({ private: true, text: expect.stringContaining(`“${word}”`) });
      expect(facesOf(refused)).toBe(facesOf(typed));
    }
  });

  test("giving up and restarting are confirmed, and a confirmation needs the current board", async () => {
    const world = await startServices();
    const ann = world.user();
    const board = await tap(ann, await startDrawn(world, ann, fourMines), "A1");
    const asked = await ann.choose(board, "Give up");
    expect(facesOf(await ann.press(asked, "Keep playing"))).toBe(facesOf(board));
    await type(ann, "c1");
    const kept = await ann.press(asked, "Yes, give up");
    expect(kept.text).toContain("has changed since you were asked");
    const restart = await ann.choose(kept, "Restart");
    const fresh = await ann.press(restart, "Yes, restart");
    expect(facesOf(fresh)).toBe("#####/#####/#####");
    expect(await ann.press(restart, "Yes, restart")).toMatchObject({
      private: true,
      text: expect.stringContaining("replaced"),
    });
    expect((await ann.press(await ann.choose(fresh, "Give up"), "Yes, give up")).text).toContain("Game over");
    expect(await world.db.selectFrom("results").select("won").execute()).toEqual([{ won: 0 }]);
  });

  test("the set-up screen previews and starts the chosen board, under the chosen nickname", async () => {
    const world = await startServices();
    const ann = world.user();
    const setup = await ann.press(await winSolo(world, ann), "New game");
    const large = await ann.choose(setup, "large");
    expect(large.pictures[0].bytes).not.toEqual(setup.pictures[0].bytes);
    const form = await ann.choose(large, "custom");
    expect((await ann.submit(form, { width: "4", height: "x" })).text).toContain("“x” is not a whole number");
    const custom = await ann.submit(await ann.choose(large, "custom"), {
      width: "12",
      height: "7",
      mines: "",
    });
    const named = await ann.submit(
      await ann.press(await ann.choose(custom, "swift"), "Nickname"),
      "Mine*Queen",
    );
    expect(named.text).toContain("Mine\\*Queen");
    expect((await ann.press(named, "Start")).text).toMatch(/12×7 · No-guess · Swift · 💣 13/);
    expect((await ann.command("leaderboard")).text).toContain("Mine\\*Queen");
  });
});
