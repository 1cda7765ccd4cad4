import { expect, test } from "vitest";
import { games } from "../../src/commands/index.ts";
import { rowsOf } from "../e2e/results.ts";
import type { Shown, TestUser } from "../support/discord.ts";
import { facesOf, startDrawn, type } from "../support/minesweeper.ts";
import { startWorld } from "../support/world.ts";
import { nimFeature } from "./feature.ts";

const withNim = () => startWorld({ games: [...games, nimFeature] });

async function takeInTurn(from: Shown, ...turns: [TestUser, number][]): Promise<Shown> {
  let shown = from;
  for (const [user, count] of turns) shown = await user.press(shown, `Take ${count}`);
  return shown;
}

test("it is played from /help, survives a restart, and is ranked and counted under its own names", async () => {
  const world = await withNim();
  const ann = world.user({ name: "Ann" });
  const start = await takeInTurn(await ann.press(await ann.command("help"), "Play Nim"), [ann, 2]);
  await world.restart();
  const won = await takeInTurn(start, [ann, 1], [ann, 2]);
  expect(won.text).toBe("Victory");
  expect(rowsOf(await ann.press(won, "Leaderboard"))).toEqual(["Ann · 1"]);
  expect(rowsOf(await ann.command("leaderboard", { ranking: "connect4" }))).toEqual(["Ann · 1"]);
  expect((await ann.command("stats")).text).toMatch(
    /\*\*Nim, easy\*\* · won 1 of 1.*Achievements 1\/1: Last stick/s,
  );
});

test("a facet that two games name alike is one option, which finds either", async () => {
  const ann = (await withNim()).user();
  const headings = [];
  for (const options of [{ level: "perfect" }, { level: "hard" }, { game: "nim7", level: "easy" }])
    headings.push((await ann.command("leaderboard", options)).text.split("\n").slice(0, 2).join(" "));
  expect(headings).toEqual(
    [/Nim.*perfect/, /Kasino.*Hard/, /Nim.*easy/].map((it) => expect.stringMatching(it)),
  );
});

test("its settings and preview join the others', and one of the same name stays apart", async () => {
  const ann = (await withNim()).user();
  const changed = await ann.choose(
    await ann.choose(await ann.command("settings"), "Sticks: right"),
    "Display: Text",
  );
  expect(changed.selects.flatMap(({ picked }) => picked)).toEqual(
    expect.arrayContaining(["classic", "right"]),
  );
  expect([changed.text, changed.pictures[0].bytes.readUInt32BE(16)]).toEqual([
    expect.stringContaining("|||||||"),
    800,
  ]);
});

test("it gets the lobby, the rematch and leaving on erasure from the services", async () => {
  const world = await withNim();
  const [ann, bob] = [world.user(), world.user()];
  const duel = await bob.press(await ann.command("nim", { way: "race" }), "Join");
  const lost = await takeInTurn(duel, [ann, 2], [bob, 2], [ann, 2], [bob, 1]);
  await ann.press(lost, "Rematch");
  const next = await bob.press(lost, "Rematch");
  expect(next.text).toBe("7 sticks");
  await ann.press(await ann.press(await ann.command("settings"), "Delete my data"), "Yes, delete everything");
  expect((await bob.press(next, "Take 1")).text).toBe("Victory");
});

test("its modes are not taken for another game's of the same name", async () => {
  const world = await withNim();
  const [ann, bob] = [world.user(), world.user()];
  for (let lobby = 0; lobby < 10; lobby++) await ann.command("nim", { way: "race" });
  expect((await ann.command("nim", { way: "race" })).text).toContain("already in 10");
  expect((await ann.command("minesweeper race")).text).toContain("Minesweeper race");

  await startDrawn(world, ann, ".*.*.", {}, "coop");
  world.advance(1000);
  await ann.command("nim", { way: "coop" });
  expect(facesOf(await type(bob, "a1"))).toBe("1####");
});
