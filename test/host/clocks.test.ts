import { expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { sentences } from "../../src/i18n/index.ts";
import { flagAll, type, winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";

const { clockJumped } = sentences.en.minesweeper.result;
const medium = { size: "medium", display: "text" };

test.each([
  [1000, 20_000],
  [5000, null],
])("a game that ends on a machine %i ms behind gets the time %s", async (behindMs, duration_ms) => {
  const world = await startServices();
  const ann = world.user();
  const board = await ann.command("minesweeper start", medium);
  await type(ann, "c3");
  world.advance(20_000);
  await type(ann, "? p16");
  const { text } = await flagAll(
    world,
    ann.in({ backend: await world.secondBackend(behindMs, "second") }),
    board,
  );
  expect(text.includes(clockJumped)).toBe(duration_ms === null);
  expect(await world.db.selectFrom("results").select("duration_ms").execute()).toEqual([{ duration_ms }]);
});

test.each([-20, -60, -2000])(
  "a clock that is corrected by %i ms between two moves costs no rank",
  async (ms) => {
    const world = await startServices();
    const ann = world.user();
    const board = await ann.command("minesweeper start", medium);
    await type(ann, "c3");
    world.advance(20_000);
    await type(ann, "? p16");
    world.leap(ms);
    expect((await flagAll(world, ann, board)).text).toMatch(/Victory[\s\S]*20\.0/);
  },
);

test("a game that moves to a machine which booted earlier keeps its time, until that clock is set back", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user(), world.user()];
  const boards = [];
  for (const player of [ann, bob]) {
    boards.push(await player.command("minesweeper start", medium));
    await type(player, "c3");
  }
  world.leap(-dayMs);
  world.advance(dayMs + 20_000);
  const backend = await world.secondBackend(0, "second");
  expect((await flagAll(world, ann.in({ backend }), boards[0])).text).toMatch(/Victory[\s\S]*20\.0/);

  await type(bob.in({ backend }), "? p16");
  world.leap(-5000);
  world.advance(6000);
  expect((await flagAll(world, bob.in({ backend }), boards[1])).text).toContain(clockJumped);
});

const leaps: [name: string, before: number[], during: number, streak: number][] = [
  ["a leap past the limit keeps", [], 120_000, 2],
  ["a leap that takes a part of the limit keeps", [], 30_000, 2],
  ["a correction of a second ends", [], 1000, 1],
  ["a leap before the game ends", [120_000], 0, 1],
  ["a leap that was taken back before the game ends", [dayMs, -dayMs], 0, 1],
];

test.each(leaps)("a time-out after %s the streak", async (_, before, during, streak) => {
  const world = await startServices();
  const ann = world.user();
  await winSolo(world, ann, medium);
  for (const ms of before) world.leap(ms);
  await ann.command("minesweeper start", { ...medium, "time-limit": 60 });
  const board = await type(ann, "c3");
  world.advance(1000);
  world.leap(during);
  world.advance(61_000);
  await world.sweep();
  expect((await world.state(board)).boards[0].ending.how).toBe("time-out");
  expect((await winSolo(world, ann, medium)).text).toContain(`Streak ${streak}`);
});
