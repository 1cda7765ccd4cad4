import { ButtonStyle } from "discord.js";
import { describe, expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { orientationsOf, orientLayout } from "../../src/games/minesweeper/orientation.ts";
import {
  cellButton,
  cellsOf,
  facesOf,
  flagAll,
  startDrawn,
  tap,
  type,
  winSolo,
} from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";

describe("help", () => {
  test("a hint names a safe cell and its reason, moves the window there, and unranks the game", async () => {
    const world = await startServices();
    const ann = world.user({ name: "Ann" });
    await winSolo(world, ann, { size: "large" }, 900_000);
    const board = await ann.command("minesweeper start");
    expect(board.selects[0].options.find(({ label }) => label === "Hint")?.description).toContain(
      "streak ends",
    );
    await ann.press(await type(ann, "a1"), "Flag");
    const hinted = await ann.command("minesweeper hint");
    const cell = `${/💡 .*?\*\*(\w+)\*\* is safe: \w+/.exec(hinted.text)?.[1]}`;
    expect((await cellsOf(world, board)).covered).toContain(cell);
    expect(cellButton(hinted, cell)?.style).toBe(ButtonStyle.Success);
    expect(hinted.text).toMatch(/Assisted$/m);
    await tap(ann, hinted, cell);
    expect((await cellsOf(world, board)).covered).not.toContain(cell);
    expect((await flagAll(world, ann, board)).text).toMatch(/Victory[\s\S]*Streak 0[\s\S]*on no leaderboard/);
    expect((await ann.command("leaderboard", { ranking: "time", size: "large" })).text).toContain("15:00.0");
  });

  test("a hint is free before the first open, points out a wrong flag, and gives odds when nothing is certain", async () => {
    const world = await startServices();
    const ann = world.user();
    await startDrawn(world, ann, "..*...*.");
    expect((await ann.command("minesweeper hint")).text).toMatch(/No-guess · 💣 2\n[\s\S]*This hint is free/);
    await type(ann, "a1 d1 f e1");
    expect((await ann.command("minesweeper hint")).text).toContain("The flag on E1 is wrong");
    const bob = world.user();
    await tap(bob, await startDrawn(world, bob, "*./.."), "B2");
    expect((await bob.command("minesweeper hint")).text).toMatch(
      /No cell is surely safe\. \*\*\w+\*\* is the safest cell, with a 33% chance/,
    );
  });

  test("a replay is a GIF, which the result itself plays for those who like animations", async () => {
    const world = await startServices();
    const ann = world.user();
    const still = await winSolo(world, ann, { size: "large" });
    expect(still.pictures[0].name).toBe("board.png");
    const [{ bytes }] = (await ann.press(still, "Replay")).pictures;
    expect([bytes.toString("ascii", 0, 6), bytes.length < 1_000_000]).toEqual(["GIF89a", true]);
    await ann.press(await ann.command("settings"), "Animations: Off");
    expect((await winSolo(world, ann, { size: "small" })).pictures[0].name).toBe("replay.gif");
  });

  test("a board too dense for the promise says that it may need a guess", async () => {
    const world = await startServices();
    const [ann, bob] = [world.user(), world.user()];
    await ann.command("minesweeper start", { width: 30, height: 16, mines: 300 });
    expect((await type(ann, "o8")).text).toContain("may need a guess");
    await bob.command("minesweeper start", { size: "large" });
    expect((await type(bob, "o8")).text).not.toContain("may need a guess");
  });
});

describe("a time limit", () => {
  test("runs out while the bot is down, and the next press or resume says so", async () => {
    const world = await startServices();
    const ann = world.user();
    const board = await tap(ann, await startDrawn(world, ann, ".*.", { "time-limit": 10 }), "A1");
    await world.restart(11_000);
    expect((await tap(ann, board, "C1")).text).toMatch(/Game over[\s\S]*Time ran out/);
    expect((await ann.command("minesweeper resume")).text).toContain("Time ran out");
    expect(await world.db.selectFrom("results").select("won").execute()).toEqual([{ won: 0 }]);
  });
});

describe("the daily", () => {
  const daily = { display: "text" };

  test("is one opened private board for everyone, and another on another day or installation", async () => {
    const [world, elsewhere] = [await startServices(), await startServices()];
    const minesFor = async (there: typeof world) => {
      const { layout, rules } = await there.state(await there.user().command("minesweeper daily", daily));
      return new Set(
        orientationsOf(rules.size).map((each) => `${orientLayout(rules.size, each, layout).mines}`),
      );
    };
    expect(await world.user().command("minesweeper daily", daily)).toMatchObject({
      private: true,
      text: expect.stringMatching(/ \. [\s\S]*Medium 16×16 · No-guess/),
    });
    const today = await minesFor(world);
    await world.restart();
    expect(await minesFor(world)).toEqual(today);
    expect(await minesFor(elsewhere)).not.toEqual(today);
    world.advance(dayMs);
    expect(await minesFor(world)).not.toEqual(today);
  });

  test("has one try, a leaderboard, a streak of days, and a result to share without the board", async () => {
    const world = await startServices();
    const ann = world.user({ name: "Ann" });
    await flagAll(world, ann, await ann.command("minesweeper daily"));
    world.advance(dayMs);
    const board = await ann.command("minesweeper daily", daily);
    world.advance(83_400);
    const won = await flagAll(world, ann, board);
    expect(won.text).toMatch(/Victory[\s\S]*1:23.4[\s\S]*Streak of 2 days/);
    expect((await ann.command("minesweeper daily")).text).toMatch(/Victory[\s\S]*had today's try/);
    expect((await ann.command("leaderboard", { ranking: "daily" })).text).toContain("Ann · **1:23.4**");
    const shared = await ann.press(won, "Share");
    expect(shared).toMatchObject({
      private: false,
      pictures: [],
      text: expect.stringContaining("Cleared in **1:23.4**"),
    });
    expect(facesOf(shared)).toBe("");
    expect((await world.user().press(shared, "Play today's board")).private).toBe(true);
  });

  test("leaves the solo game alone, and commands go to the game last touched", async () => {
    const world = await startServices();
    const ann = world.user();
    await tap(ann, await startDrawn(world, ann, ".*.*."), "A1");
    world.advance(1000);
    await ann.command("minesweeper daily");
    expect((await ann.command("minesweeper resume")).text).toContain("Daily");
    world.advance(1000);
    expect(facesOf(await type(ann, "c1", "solo"))).toBe("1#2##");
    expect(facesOf(await ann.command("minesweeper resume"))).toBe("1#2##");
  });

  test("begun before midnight, it counts for its own day and leaves today's try", async () => {
    const world = await startServices();
    const ann = world.user({ name: "Ann" });
    const board = await ann.command("minesweeper daily");
    world.advance(dayMs / 2 + 60_000);
    expect((await ann.command("minesweeper daily")).text).toContain("You have a game in progress");
    await flagAll(world, ann, board);
    expect((await ann.command("leaderboard", { ranking: "daily", day: "today" })).text).not.toContain("Ann");
    expect((await ann.command("leaderboard", { ranking: "daily", day: "yesterday" })).text).toContain("Ann");
    expect((await ann.command("minesweeper daily")).text).toMatch(/14 Jan 2027[\s\S]*A tap \*\*opens/);
  });
});
