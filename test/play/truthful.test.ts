import { describe, expect, test } from "vitest";
import type { Shown } from "../support/discord.ts";
import { flagAll, startDrawn, tap, type, winSolo } from "../support/minesweeper.ts";
import type { Player } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";
import { minute, startWithPlayers, trail } from "./support.ts";

// A screen says what is stored.

const handOf = async (player: Player, table: Shown) =>
  (await player.press(table, "My hand")).followUp as Shown;
const leave = async (player: Player, table: Shown) =>
  player.press(await player.press(table, "Leave the table"), "Yes, leave");

async function tableOfThree(opener: Player, other: Player) {
  const lobby = await opener.press(await opener.command("casino", { display: "text" }), "Play with friends");
  return opener.press(await other.press(await opener.choose(lobby, "3 players"), "Join"), "Start");
}

describe("a victory", () => {
  test.each(["left", "out of time"])(
    "is not for someone who was %s when the computer in their seat won",
    async (how) => {
      const { world, ann, bob } = await startWithPlayers();
      const table = await tableOfThree(ann, bob);
      const id = gameIdOf(table);
      if (how === "left") await leave(bob, table);
      while (!(await world.state(id)).players[1].hasLeft) {
        if (!(await trail(ann, id))) world.advance(3 * minute);
        await world.sweep();
      }
      expect((await table.refreshed()).text).toMatch(
        new RegExp(`Bob: \\*\\*\\d+\\*\\* \\(${how}, a computer plays on`),
      );
      await world.rig(id, ({ match }) => {
        match.round.holdings[1].banked = 30;
      });
      while (await trail(ann, id));
      for (const { text } of [await handOf(bob, table), await table.refreshed()]) {
        expect(text).toMatch(/Game over[\s\S]*\*\*Bot \(for Bob\)\*\* won/);
        expect(text).not.toMatch(/Victory|Bot 2|plays on/);
      }
      expect((await bob.command("stats")).text).toContain("won 0 of 1");
    },
  );

  test("is not for a race's runner-up, though they led for a time", async () => {
    const { world, ann, bob } = await startWithPlayers();
    const race = await ann.press(
      await bob.press(await ann.command("minesweeper race", { display: "text" }), "Join"),
      "Start",
    );
    await ann.press(race, "My board");
    world.advance(9000);
    const early = await flagAll(world, ann, race);
    await bob.press(race, "My board");
    expect((await flagAll(world, bob, race, "race", 1)).text).toContain("Victory");
    const final = await early.refreshed();
    expect(early.text + final.text).not.toContain("Victory");
    expect(final.text).toContain("**2nd** of 2");
    expect((await ann.command("stats")).text).toContain("won 0 of 1");
  });

  test("shows on the public board of a game that was won by typing", async () => {
    const { world, ann } = await startWithPlayers();
    const board = await startDrawn(world, ann, ".*.");
    await type(ann, "a1 c1");
    expect(await board.refreshed()).toMatchObject({
      private: false,
      text: expect.stringContaining("Victory"),
    });
  });
});

describe("a match between two", () => {
  test("says from the challenge on that it is the pair's sixth of the day, and so unrated", async () => {
    const { ann, bob } = await startWithPlayers();
    const said: boolean[][] = [];
    for (let match = 0; match < 6; match++) {
      const challenge = await ann.command("casino", { opponent: bob, display: "text" });
      const table = await bob.press(challenge, "Join");
      const screens = [challenge, table, await handOf(ann, table), await leave(ann, table)];
      said.push(screens.map(({ text }) => /\bRated/.test(text)));
    }
    expect(said).toEqual([...Array(5).fill(Array(4).fill(true)), Array(4).fill(false)]);
  });

  test("that ran out of time was not given up", async () => {
    const { world, ann, bob } = await startWithPlayers();
    const table = await bob.press(await ann.command("casino", { opponent: bob, display: "text" }), "Join");
    while ((await world.row(table)).status === "playing") {
      world.advance(3 * minute);
      await world.sweep();
    }
    const { text } = await table.refreshed();
    expect(text).toMatch(/\(out of time\)[\s\S]*Time ran out on three turns/);
    expect(text).not.toMatch(/given up|\(left|Bot/);
  });
});

test("two no-guess wins and two random ones are a streak of 2, whoever looks", async () => {
  const { world, ann, bob } = await startWithPlayers();
  for (const board of ["no-guess", "no-guess", "random", "random"])
    await winSolo(world, ann, { board, display: "text" });
  for (const card of [await ann.command("stats"), await bob.command("stats", { user: ann })])
    expect(card.text).toContain("Current streak 2, best 2.");
});

describe.each([
  { game: "Minesweeper", command: "minesweeper start", options: {}, other: { size: "tiny" } },
  { game: "Kasino", command: "casino", options: { level: "easy" }, other: { level: "normal" } },
])("privacy in $game", ({ game, command, options, other }) => {
  async function begin(player: Player, isPrivate: boolean) {
    const screen = await player.command(command, { ...options, display: "text", private: isPrivate });
    return game === "Kasino" ? screen : tap(player, screen, "E5");
  }
  const giveUp = async (player: Player, screen: Shown) =>
    player.press(await player.choose(screen, "Give up"), "Yes, give up");

  test.each(["before", "after"])(
    "an earlier private:false keeps no game public, with the setting made %s it",
    async (when) => {
      const { ann } = await startWithPlayers();
      const settings = await ann.command("settings");
      if (when === "before") await ann.press(settings, "Private games: Off");
      const result = await giveUp(ann, await begin(ann, false));
      if (when === "after") await ann.press(settings, "Private games: Off");
      const again = await ann.press(result, "Play again");
      await giveUp(ann, again);
      expect([result.private, again.private, (await ann.command(command, options)).private]).toEqual([
        false,
        true,
        true,
      ]);
    },
  );

  test("the question about a private game in progress is private", async () => {
    const { ann } = await startWithPlayers();
    await begin(ann, true);
    expect(await ann.command(command, { ...other, private: false })).toMatchObject({
      private: true,
      text: expect.stringContaining("in progress"),
    });
  });
});

describe("a name", () => {
  test.each(["has a result", "has none"])(
    "stays new when someone joins an old co-op game of a player who %s here",
    async (past) => {
      const { world, ann, bob } = await startWithPlayers();
      if (past === "has a result") await winSolo(world, ann);
      const board = await tap(ann, await startDrawn(world, ann, ".*.", {}, "coop"), "A1");
      await ann.in({ nick: "Anna" }).command("help");
      expect((await tap(bob, board, "C1")).text).toContain("**Anna**");
      expect((await bob.command("stats", { user: ann })).text).toContain("for Anna");
    },
  );

  test("is the nickname throughout a card", async () => {
    const { world, ann, bob } = await startWithPlayers();
    await ann.submit(await ann.press(await ann.command("settings"), "Nickname"), "Sapper");
    const cards = [
      await winSolo(world, ann, { size: "medium" }),
      await tap(ann, await startDrawn(world, ann, ".*.*.", {}, "coop"), "A1", "B1", "D1"),
      await ann.command("minesweeper race"),
      await leave(bob, await bob.press(await ann.command("casino", { opponent: bob }), "Join")),
      await ann.command("stats"),
    ];
    for (const { text } of cards) expect(text.match(/Sapper|Ann/g)?.join()).toMatch(/^Sapper(,Sapper)*$/);
  });
});

test("a server's record is claimed only for a list that the player heads", async () => {
  const { world, ann, bob } = await startWithPlayers();
  await winSolo(world, bob, { size: "large" }, 20_000);
  const first = await winSolo(world, ann, { size: "medium" }, 60_000);
  expect(first.text).toMatch(
    /server record for such a game: time and streak![\s\S]*Best scores\*\*\n🥇 Bob.*\n🥈 Ann/,
  );
  expect(first.text).not.toMatch(/server record[^!]*score/);
  expect(first.text).toContain("New record: your best score!");
  await winSolo(world, bob, { size: "medium" }, 30_000);
  expect((await ann.control(first, `ms.show:${gameIdOf(first)}`)).text).not.toMatch(
    /server record[^!]*(time|score)/,
  );
});

test("a result speaks of a streak only to someone who has had one", async () => {
  const { world, ann } = await startWithPlayers();
  const mine = await tap(ann, await startDrawn(world, ann, ".*.*."), "A1", "B1");
  const asked = await ann.choose(await ann.command("casino", { level: "easy", display: "text" }), "Give up");
  for (const { text } of [mine, await ann.press(asked, "Yes, give up")]) {
    expect(text).toContain("Game over");
    expect(text).not.toContain("Streak");
  }
});

test("a hint warns of a streak only where there is one", async () => {
  const { world, ann, bob } = await startWithPlayers();
  const race = await ann.press(await bob.press(await ann.command("minesweeper race"), "Join"), "Start");
  const screens = [
    await startDrawn(world, ann, ".*."),
    await ann.command("casino", { level: "easy" }),
    await startDrawn(world, ann, ".*.", {}, "coop"),
    (await ann.press(race, "My board")).followUp as Shown,
  ];
  await bob.choose(await bob.press(await bob.command("casino"), "House rules"), "Play to 11 points");
  screens.push(await bob.command("casino", { level: "easy" }));
  const warns = ({ selects }: Shown) =>
    selects[0].options.find(({ label }) => label === "Hint")?.description.includes("streak ends");
  expect(screens.map(warns)).toEqual([true, true, false, false, false]);
});
