import { describe, expect, test } from "vitest";
import { sentences } from "../../src/i18n/index.ts";
import type { Shown } from "../support/discord.ts";
import { flagAll, startDrawn, tap, winSolo } from "../support/minesweeper.ts";
import type { Player } from "../support/services.ts";
import { startWithPlayers } from "./support.ts";

type Cast = Awaited<ReturnType<typeof startWithPlayers>>;

async function lostMatch(player: Player, options = {}) {
  const table = await player.command("casino", { level: "easy", ...options });
  return player.press(await player.choose(table, "Give up"), "Yes, give up");
}

describe("a press does what its screen showed", () => {
  test("Start starts its own settings, though Play again was pressed elsewhere meanwhile", async () => {
    const { world, ann } = await startWithPlayers();
    const won = await winSolo(world, ann, { size: "small" });
    const setup = await ann.choose(await ann.choose(await ann.press(won, "New game"), "large"), "random");
    await ann.press(won, "Play again");
    expect((await ann.press(setup, "Start")).text).toContain("Large 30×16 · Random");
  });

  test("Custom size, submitted unchanged, keeps the mines", async () => {
    const { world, ann } = await startWithPlayers();
    const setup = await ann.press(await winSolo(world, ann, { width: 8, height: 8, mines: 17 }), "New game");
    expect((await ann.submit(await ann.choose(setup, "custom"))).text).toContain("8×8 · 17 mines");
  });

  test("Easy after a change of target offers the new match, and not the old one", async () => {
    const { ann } = await startWithPlayers();
    const menu = await ann.command("casino");
    await ann.press(menu, "Easy");
    const rules = await ann.choose(await ann.press(menu, "House rules"), "Play to 11 points");
    const question = await ann.press(await ann.press(rules, "Main menu"), "Easy");
    expect((await ann.press(question, "Abandon and start new")).text).toContain("Play to 11 points");
  });

  test("Main menu after a private text match leads to a private text match", async () => {
    const { ann } = await startWithPlayers();
    const menu = await ann.press(await lostMatch(ann, { display: "text", private: true }), "Main menu");
    expect(await ann.press(menu, "Normal")).toMatchObject({ private: true, pictures: [] });
  });

  test("Play again on a daily starts a private solo game, and says why", async () => {
    const { world, ann } = await startWithPlayers();
    const won = await flagAll(world, ann, await ann.command("minesweeper daily"));
    expect(won.text).toContain("Play again starts a private solo game");
    expect(await ann.press(won, "Play again")).toMatchObject({
      private: true,
      text: expect.stringContaining("as the daily has one try"),
    });
  });
});

const doubles: [what: string, button: string, scene: (cast: Cast) => Promise<Shown>][] = [
  ["a daily", "Share", async ({ world, ann }) => flagAll(world, ann, await ann.command("minesweeper daily"))],
  ["the menu", "Play with friends", ({ ann }) => ann.command("casino")],
  ["the menu", "Easy", ({ ann }) => ann.command("casino")],
  ["a solo board", "Play again", ({ world, ann }) => winSolo(world, ann)],
  ["a solo match", "Play again", ({ ann }) => lostMatch(ann)],
  [
    "a co-op board",
    "Play again",
    async ({ world, ann }) => tap(ann, await startDrawn(world, ann, "..*", {}, "coop"), "A1"),
  ],
  [
    "a race",
    "Play again",
    async ({ world, ann, bob }) => {
      const race = await ann.press(await bob.press(await ann.command("minesweeper race"), "Join"), "Start");
      world.advance(3600_000);
      return race.refreshed();
    },
  ],
  [
    "a table",
    "Rematch",
    async ({ ann, bob }) => {
      const table = await bob.press(await ann.command("casino", { opponent: bob }), "Join");
      return ann.press(await ann.press(table, "Leave the table"), "Yes, leave");
    },
  ],
  [
    "a board with another in the way",
    "Play again",
    async ({ world, ann }) => {
      const won = await winSolo(world, ann);
      await tap(ann, await startDrawn(world, ann, ".*.*."), "A1");
      return won;
    },
  ],
  [
    "a match with another in the way",
    "Play again",
    async ({ ann }) => {
      const lost = await lostMatch(ann);
      await ann.command("casino", { level: "hard" });
      return lost;
    },
  ],
];

test.each(doubles)("on %s, a double press of %s posts once", async (_, button, scene) => {
  const cast = await startWithPlayers();
  const screen = await scene(cast);
  const press = () => cast.ann.press(screen, button);
  const answers = await Promise.all([press(), press()]);
  await cast.world.restart(1000);
  answers.push(await press());
  const { problems } = sentences.en.common;
  const repeat = {
    private: true,
    text: expect.toBeOneOf([problems["already-posted"], problems["already-rematched"]]),
  };
  expect(answers.filter((answer) => answer.private)).toMatchObject([repeat, repeat]);
});

test("the same press half a minute later is meant, and posts again", async () => {
  const { world, ann } = await startWithPlayers();
  const menu = await ann.command("casino");
  await ann.press(menu, "Play with friends");
  world.advance(30_000);
  expect((await ann.press(menu, "Play with friends")).private).toBe(false);
});
