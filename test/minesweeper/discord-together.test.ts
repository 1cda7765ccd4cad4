import { describe, expect, test } from "vitest";
import { type Shown, until } from "../support/discord.ts";
import { cellsOf, facesOf, flagAll, mirrored, startDrawn, tap, type } from "../support/minesweeper.ts";
import { startWorld, type World } from "../support/world.ts";

const sixMines = ".*.*./...../.*.*./...../.*.*.";
const people = (world: World, ...names: string[]) => names.map((name) => world.user({ name }));

describe("co-op", () => {
  test("clicks that arrive together all count, and the message never goes back", async () => {
    const world = await startWorld({ latencyMs: 10 });
    const cells = ["A1", "C1", "E1", "A3", "C3", "E3", "A5", "C5"];
    const team = people(world, ...cells);
    const board = await startDrawn(world, team[0], sixMines, {}, "coop");
    await Promise.all(team.map((user) => tap(user, board, user.name)));
    await world.discord.idle();
    const opened = team[0].received().map((render) => facesOf(render).replace(/\D/g, "").length);
    expect(opened).toEqual(opened.toSorted((one, other) => one - other));
    expect(facesOf(world.discord.latest(board))).toBe("1#2#1/#####/1#2#1/#####/1#2##");
  });

  test("a typed move shows on the public board, which is posted anew if it was deleted or its token is old", async () => {
    const world = await startWorld();
    const [ann, bob] = people(world, "Ann", "Bob");
    const board = await startDrawn(world, ann, sixMines, {}, "coop");
    const shows = (faces: string) =>
      until(() => ann.sees().findLast((message) => facesOf(message).startsWith(faces)));
    expect((await type(bob, "a1")).private).toBe(true);
    expect((await shows("1####")).id).toBe(board.id);
    world.discord.deleteMessage(board);
    await type(bob, "c1");
    const second = await shows("1#2##");
    await world.jump(16 * 60_000);
    await type(bob, "e1");
    expect([board.id, second.id]).not.toContain((await shows("1#2#1")).id);
  });

  test("only the starter or a moderator can end it", async () => {
    const world = await startWorld();
    const [ann, bob] = people(world, "Ann", "Bob");
    const moderator = world.user({ permissions: "ManageMessages" });
    for (const ender of [ann, moderator]) {
      const board = await tap(bob, await startDrawn(world, ann, sixMines, {}, "coop"), "A1");
      expect((await bob.choose(board, "End the game")).text).toContain("Only the player who started");
      const asked = await ender.choose(board, "End the game");
      const question = await until(() => world.discord.followUps(asked)[0]);
      expect((await bob.forge.press(board, question.buttons[0].customId)).text).toContain(
        "Only the player who started",
      );
      await ender.press(question, "Yes, end it");
      await world.discord.changed(board, ({ text }) => text.includes("Game over"));
    }
  });

  test("of two who press Play again, one starts the next board and the other is pointed to it", async () => {
    const world = await startWorld();
    const team = people(world, "Ann", "Bob");
    const won = await tap(team[0], await startDrawn(world, team[0], "..*", {}, "coop"), "A1");
    const answers = await Promise.all(team.map((user) => user.press(won, "Play again")));
    expect(answers.map(facesOf)).toEqual(["###", ""]);
    expect(answers[1].text).toContain("already been started");
  });

  test("a board whose posting Discord did not confirm still follows typed moves", async () => {
    const world = await startWorld();
    const ann = world.user();
    world.discord.failNext({ error: 502, on: "answer", afterEffect: true });
    const board = await startDrawn(world, ann, sixMines, {}, "coop");
    await world.discord.idle();
    await type(ann, "a1");
    await world.discord.idle();
    expect(facesOf(world.discord.latest(board))).toMatch(/^1####/);
  });

  test("it is refused where nobody else could see it", async () => {
    const world = await startWorld();
    expect((await world.user({ dm: true }).command("minesweeper coop")).text).toContain("only the two of us");
    const muted = world.user({ userInstall: true, forcePrivate: true });
    for (const command of ["minesweeper coop", "minesweeper race"])
      expect((await muted.command(command)).text).toContain("to you alone");
  });
});

describe("a race", () => {
  async function startRace(world: World, options = {}) {
    const [ann, bob] = people(world, "Ann", "Bob");
    const lobby = await ann.command("minesweeper race", { size: "small", display: "text", ...options });
    const race = await ann.press(await bob.press(lobby, "Join"), "Start");
    const boardOf = async (user: typeof ann, message: Shown = race) => {
      const pressed = await user.press(message, "My board");
      return until(() => world.discord.followUps(pressed)[0]);
    };
    return { ann, bob, race, boardOf };
  }

  test("everyone gets the same board in private and their own clock; the channel sees it only at the end", async () => {
    const world = await startWorld();
    const { ann, bob, race, boardOf } = await startRace(world);
    const annsBoard = await boardOf(ann);
    world.advance(30_000);
    const bobsBoard = await boardOf(bob);
    expect([bobsBoard.private, facesOf(bobsBoard)]).toEqual([true, mirrored(facesOf(annsBoard))]);
    world.advance(5000);
    expect((await flagAll(world, ann, race)).text).toMatch(/Cleared[\s\S]*35.0 s/);
    await world.discord.changed(race, ({ text }) => text.includes("Ann · 🏁 **35.0 s**"));
    expect(
      world
        .user()
        .received()
        .filter((message) => facesOf(message) || message.pictures.length > 0),
    ).toEqual([]);
    world.advance(5000);
    await flagAll(world, bob, race, "race", 1);
    const standings = await world.discord.changed(race, ({ text }) => text.includes("Victory for Bob"));
    expect(standings.text).toContain("🥇 Bob · 🏁 **10.0 s**\n🥈 Ann · 🏁 **35.0 s**");
    expect(facesOf(standings)).toHaveLength(89);
  });

  test("a typed move goes to the game in hand, not to a race board that has not been seen", async () => {
    const world = await startWorld();
    const { ann } = await startRace(world);
    await startDrawn(world, ann, ".*.*.");
    world.advance(1000);
    expect(facesOf(await type(ann, "a1"))).toBe("1####");
  });

  test("a loser sees no other mine until the deadline, which ends the race", async () => {
    const world = await startWorld({ sweepsByItself: true });
    const { ann, race, boardOf } = await startRace(world, { "time-limit": 60 });
    await boardOf(ann);
    const lost = await type(ann, (await cellsOf(world, race)).mines[0], "race");
    expect([lost.text, facesOf(lost)]).toEqual([
      expect.stringContaining("Game over"),
      expect.not.stringContaining("*"),
    ]);
    world.advance(60_000);
    expect((await world.discord.changed(race, ({ text }) => text.includes("Game over"))).text).toMatch(
      /Ann · .*hit a mine\n.*Bob · not begun/,
    );
    await world.discord.changed(lost, (message) => facesOf(message).includes("*"));
  });

  test("it goes on after a restart, and its public message is posted anew", async () => {
    const world = await startWorld();
    const { ann, bob, race, boardOf } = await startRace(world);
    await boardOf(ann);
    await world.restart(1000);
    await flagAll(world, ann, race);
    const reposted = await until(() => bob.sees().find(({ text }) => text.includes("Ann · 🏁")));
    expect(facesOf(await boardOf(bob, reposted))).toContain("#");
  });

  test("a lobby expires, and closes if its opener leaves", async () => {
    const world = await startWorld({ sweepsByItself: true });
    const [ann, bob] = people(world, "Ann", "Bob");
    expect((await ann.press(await ann.command("minesweeper race"), "Leave")).text).toContain("was closed");
    const lobby = await ann.command("minesweeper race");
    world.advance(10 * 60_000);
    await world.discord.changed(lobby, ({ text }) => text.includes("did not begin in time"));
    expect((await bob.press(lobby, "Join")).text).toContain("did not begin in time");
  });
});
