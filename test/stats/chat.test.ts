import { expect, test } from "vitest";
import { levels } from "../../src/games/kasino/types.ts";
import { modeCategories, streakBoard } from "../../src/games/minesweeper/rankings.ts";
import { boardKinds, presetNames } from "../../src/games/minesweeper/sizes.ts";
import { changeProfile } from "../../src/storage/preferences/profiles.ts";
import { beatComputer, beatFriend, hostileNames, startRankedServices, sweep } from "../e2e/results.ts";

test("the card has a picture, and its facts in text: totals, streaks, four best results and the Kasino record", async () => {
  const { world, record } = await startRankedServices();
  const ann = world.user({ name: "Ann" });
  for (const seconds of [30, 10, 50, 20, 40]) await record(ann, sweep(ann, seconds));
  await record(ann, sweep(ann, 1, "small", { assisted: true }));
  await record(ann, sweep(ann, 2, "small", { won: false, standings: [] }));
  await record(ann, beatComputer(ann, "hard"));
  await record(ann, beatFriend(world.user(), ann));

  const { text, pictures } = await ann.command("stats");
  expect(text).toContain("9 games, 78% won.\nCurrent streak 1, best 5.");
  expect(text).toContain("**Small** · won 6 of 7 (86%)\n-# Includes 1 assisted win\n🔥 Streak 0, best 5");
  expect(text.match(/\d+\.0 s\*\* · \d+ points · 15 Apr 2026/g)?.map((line) => line.slice(0, 2))).toEqual([
    "10",
    "20",
    "30",
    "40",
  ]);
  expect(text).toContain("Small, 5 wins: best 10.0 s, latest 40.0 s.");
  expect(text).toContain("**Hard computer** · won 1 of 1");
  expect(text).toContain("Rating 895");
  expect(pictures.map(({ bytes }) => bytes.toString("latin1", 1, 4))).toEqual(["PNG"]);
  expect(pictures[0]?.alt).toContain("9 games");
});

test("of another player it shows this server's games, unless they appear globally", async () => {
  const { world, db, record } = await startRankedServices();
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  await record(bob, sweep(bob, 30));
  await record(bob.in({ guild: "77" }), sweep(bob, 11, "large"));

  const here = await ann.command("stats", { user: bob });
  expect(here.text).toContain("1 game,");
  expect(here.text).not.toMatch(/Large|11\.0/);
  expect((await ann.in({ dm: true }).command("stats", { user: bob })).text).toContain("has not chosen");
  expect((await bob.command("stats")).text).toContain("2 games,");
  await changeProfile(db, { userId: bob.id, name: bob.name }, () => ({ appearsGlobally: true }));
  expect((await ann.in({ dm: true }).command("stats", { user: bob })).text).toContain("2 games,");
});

test("the plot follows its menu, and a stranger's copy shows only what they may see", async () => {
  const { world, record } = await startRankedServices();
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  await record(ann.in({ dm: true }), sweep(ann, 200, "large"));
  await record(ann, sweep(ann, 30));
  const card = await ann.command("stats");
  expect(card.text).toContain("Small, 1 win:");

  const replotted = await ann.choose(card, "Recent times: Large");
  expect(replotted.kind).toBe("update");
  expect(replotted.pictures[0]?.bytes).not.toEqual(card.pictures[0]?.bytes);
  const copy = await bob.choose(card, "Recent times: Large");
  expect(copy).toMatchObject({ kind: "message", private: true });
  expect(copy.text).not.toContain("Large");
});

test("a newcomer, someone with nothing to show and a bot each get a private explanation", async () => {
  const { world } = await startRankedServices();
  const ann = world.user();
  const answers = [
    await ann.command("stats"),
    await ann.command("stats", { user: world.user() }),
    await ann.command("stats", { user: world.user({ bot: true }) }),
  ];
  expect(answers.map((answer) => answer.private)).toEqual([true, true, true]);
  expect(answers.map((answer) => answer.text).join("\n")).toMatch(/You have not.*\nThat player.*\nBots/);
});

test("names show as plain text and ping nobody", async () => {
  const { world, record } = await startRankedServices();
  for (const [name, shown] of Object.entries(hostileNames)) {
    const player = world.user({ name });
    await record(player, beatComputer(player, "easy"));
    const card = await player.command("stats");
    expect([card.text.split("\n")[0], card.pings]).toEqual([`### Statistics for ${shown}`, []]);
  }
});

test("a player who has played everything still fits in one message, in Finnish too", async () => {
  const { world, record } = await startRankedServices();
  const ann = world.user({ name: "_".repeat(32) });
  const custom = Array.from({ length: 6 }, (_, index) => `30×30/${100 + index}`);
  for (const category of [...presetNames, ...modeCategories, ...custom]) {
    for (const kind of [...boardKinds, ...boardKinds]) {
      const streak = { name: streakBoard(category, kind), grows: true, ranked: false, day: null };
      await record(ann, sweep(ann, 90_000, "small", { category, streak, score: 1_000_000, standings: [] }));
    }
    await record(ann, sweep(ann, 1, "small", { category, assisted: true, streak: null }));
  }
  for (const level of levels) await record(ann, beatComputer(ann, level));
  await record(ann, beatFriend(ann, world.user()));

  expect((await ann.command("stats")).text).toContain("74 games");
  const finnish = await ann.in({ locale: "fi" }).command("stats");
  expect(finnish.text).toContain("74 peliä");
  expect(finnish.text.length).toBeLessThan(3600);
});
