import { expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { presets } from "../../src/games/minesweeper/sizes.ts";
import { beginRacing, giveUp } from "../../src/services/minesweeper/playing.ts";
import { openSharedBoard } from "../../src/services/minesweeper/starting.ts";
import { playerView } from "../../src/services/play/actions.ts";
import { beginLobby, joinLobby } from "../../src/services/play/lobbies.ts";
import { minesweeper, startWithPlayers } from "../play/support.ts";
import { solveDaily } from "../support/daily.ts";
import { cellsOf, lastProvenBatch, type, winSolo } from "../support/minesweeper.ts";
import { gameIdOf } from "../support/world.ts";

const medium = { size: "medium", display: "text" };

test.each([
  ["start", { size: "medium", ranking: "wins" }],
  ["daily", { ranking: "daily" }],
  ["coop", { size: "medium", ranking: "wins" }],
])("a win from the mines is held in `%s`, also after a restart", async (command, ranking) => {
  const { world, ann } = await startWithPlayers();
  const board = await ann.command(`minesweeper ${command}`, command === "daily" ? {} : medium);
  if (command !== "daily") await type(ann, "c3");
  const won = await type(ann, (await cellsOf(world, board)).covered.join(" "));
  expect(won.text).toContain("This win is held");

  await world.restart();
  expect((await playerView(await ann.actor(), minesweeper, gameIdOf(board))).view.isHeld).toBe(true);
  expect((await ann.command("leaderboard", ranking)).text).toContain("Nobody is here yet");
  expect(await world.db.selectFrom("standings").selectAll().execute()).toEqual([]);
});

test("a win from what each screen proves is ranked, however fast, and a held one between ends no streak", async () => {
  const { world, ann } = await startWithPlayers();
  await winSolo(world, ann, medium);
  const cheated = await ann.command("minesweeper start", medium);
  await type(ann, "c3");
  const held = await type(ann, `f ${(await cellsOf(world, cheated)).mines.join(" ")}`);
  expect(held.text).not.toContain("record");
  expect((await ann.press(held, "Replay")).text).not.toContain("wrong");

  const board = await ann.command("minesweeper start", medium);
  await type(ann, "c3");
  const shown = await type(ann, await lastProvenBatch(world, ann, board));
  expect(shown.text).not.toContain("held");
  expect((await ann.command("leaderboard", { ranking: "streak", size: "medium" })).text).toContain(
    "**2 wins**",
  );
});

test("a racer who knew the mines comes last", async () => {
  const { world, ann, bob } = await startWithPlayers();
  const { id } = await openSharedBoard(await ann.actor(), "race", { ...usualRules, size: presets.medium });
  await joinLobby(await bob.actor(), minesweeper, id);
  await beginLobby(await ann.actor(), minesweeper, id);
  for (const racer of [ann, bob]) await beginRacing(await racer.actor(), id);
  const cleared = await type(ann, `f ${(await cellsOf(world, id as never)).mines.join(" ")}`);
  expect(cleared.text).toContain("This win is held");

  const { snapshot } = await giveUp(await bob.actor(), id, 0);
  expect(snapshot.view.racers.map(({ seat, isHeld }) => [seat, isHeld])).toEqual([
    [1, false],
    [0, true],
  ]);
  expect(snapshot.results.map(({ won }) => won)).toEqual([false, false]);
});

test("a held daily neither adds to a streak of days nor ends it", async () => {
  const { world, ann } = await startWithPlayers();
  const streaks = [];
  for (const isHeld of [false, false, true, true, false]) {
    const board = await ann.command("minesweeper daily", { display: "text" });
    const won = await (isHeld
      ? type(ann, (await cellsOf(world, board)).covered.join(" "))
      : solveDaily(world, ann));
    streaks.push(/🔥\D*(\d+)/.exec(won.text)?.[1]);
    world.advance(dayMs);
  }
  expect(streaks).toEqual(["1", "2", "2", "2", "3"]);
});

test("only a win that a leaderboard would have taken is said to be restorable", async () => {
  const { world, ann } = await startWithPlayers();
  const board = await ann.command("minesweeper start", { width: 15, height: 15, mines: 40, display: "text" });
  await type(ann, "c3");
  const { text } = await type(ann, (await cellsOf(world, board)).covered.join(" "));
  expect(text).toMatch(/This win is held.*It does not count/);
});
