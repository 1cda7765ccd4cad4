import { describe, expect, test } from "vitest";
import { cornersOf, facesOf, startDrawn, tap } from "../support/minesweeper.ts";
import { type Services, startServices } from "../support/services.ts";

const sixMines = ".*.*./...../.*.*./...../.*.*.";
const people = (world: Services, ...names: string[]) => names.map((name) => world.user({ name }));

describe("co-op", () => {
  test("the team has three lives, and the result credits each player", async () => {
    const world = await startServices();
    const [ann, bob] = people(world, "Ann", "Bob");
    const board = await tap(ann, await startDrawn(world, ann, sixMines, {}, "coop"), "A1", "C1");
    const hurt = await tap(bob, board, "B1");
    expect(hurt.text).toMatch(/❤️ 2\n💥 Bob hit a mine at B1/);
    await world.restart();
    const won = await bob.submit(await bob.choose(hurt, "Type moves"), "f d1 b3 d3 b5 d5");
    expect(won.text).toMatch(
      /Victory[\s\S]*\*\*Bob\*\*: 0 cells, 5 flags and 1 mine hit\n\*\*Ann\*\*: 2 cells and 0 flags/,
    );
  });

  test("the window does not slide, and solo games are left alone", async () => {
    const world = await startServices();
    const ann = world.user();
    await tap(ann, await startDrawn(world, ann, ".*.*."), "A1");
    expect(
      cornersOf(await tap(ann, await startDrawn(world, ann, "...............*.*.*.", {}, "coop"), "K1")),
    ).toBe("I1–M1");
    expect(facesOf(await ann.command("minesweeper resume", { game: "solo" }))).toBe("1####");
  });
});

describe("a race", () => {
  test("each way of being turned away from the lobby has its answer", async () => {
    const world = await startServices();
    const [ann, ...others] = people(world, ..."ABCDEFGHI");
    const lobby = await ann.command("minesweeper race");
    expect((await ann.press(lobby, "Start")).text).toContain("At least two players");
    expect((await ann.press(lobby, "Join")).text).toContain("already joined");
    expect((await others[0].press(lobby, "Leave")).text).toContain("have not joined");
    const joins = await Promise.all(others.map((user) => user.press(lobby, "Join")));
    const late = others.filter((_, place) => joins[place].text.includes("every seat is taken"));
    expect(late).toHaveLength(1);
    expect((await others[0].press(lobby, "Start")).text).toContain("Only the player who opened");
    const race = await ann.press(lobby, "Start");
    expect((await late[0].press(lobby, "Join")).text).toContain("already begun");
    expect((await late[0].press(race, "My board")).text).toContain("not in this race");
  });
});
