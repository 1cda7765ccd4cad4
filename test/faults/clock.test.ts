import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { sentences } from "../../src/i18n/index.ts";
import { startAppOn } from "../support/app.ts";
import { freshDatabaseUrl } from "../support/database.ts";
import type { TestUser } from "../support/discord.ts";
import { playTurn } from "../support/kasino.ts";
import { cellsOf, excuse, flagAll, type, winSolo } from "../support/minesweeper.ts";
import { startWorld, type World } from "../support/world.ts";
import { patientDiscord } from "./bot.ts";

const { clockJumped, timeOutExcused } = sentences.en.minesweeper.result;
const medium = { size: "medium", display: "text" };
const year = 365 * dayMs;

const jumps: Record<string, (world: World, user: TestUser) => Promise<unknown>> = {
  "to before the first open": async (world) => world.advance(-5000),
  "by less than has been played": async (world, user) => {
    world.advance(20_000);
    await type(user, "? p16");
    world.advance(-15_000);
  },
  "while the player thinks, and then catches up": async (world) => {
    world.advance(-5000);
    world.advance(6000);
  },
  "while the bot is stopped": async (world) => {
    world.advance(20_000);
    await world.restart(-15_000);
  },
  "before a restart": async (world) => {
    world.advance(-5000);
    await world.restart(6000);
  },
};

test.each(Object.keys(jumps))("a clock set back %s keeps the win, and ranks no time", async (name) => {
  const world = await startWorld();
  const ann = world.user({ name: "Ann" });
  await winSolo(world, ann, medium, 60_000);
  const board = await ann.command("minesweeper start", medium);
  await type(ann, "c3");
  await jumps[name](world, ann);
  const { text } = await flagAll(world, ann, board);
  expect(text).toMatch(/Victory[\s\S]*Streak 2/);
  expect(text).toContain(clockJumped);
  expect(text).not.toMatch(/New .*record.*(time|score)/);
  const listed = async (ranking: string) =>
    (await ann.command("leaderboard", { ranking, size: "medium" })).text;
  expect(await listed("time")).toContain("1:00.0");
  expect(await listed("wins")).toMatch(/Ann.*2/);

  await winSolo(world, ann, medium, 0);
  expect(await listed("time")).toMatch(/Ann\D*0\.0/);
});

test("a restart on a machine that is a second behind costs no rank", async () => {
  const world = await startWorld();
  const ann = world.user();
  const board = await ann.command("minesweeper start", medium);
  await type(ann, "c3");
  world.advance(20_000);
  await world.restart(-1000);
  expect((await flagAll(world, ann, board)).text).toMatch(/Victory[\s\S]*19\.0/);
});

test("on the machine's own clock, the bot sees a leap ahead", async () => {
  const discord = await patientDiscord();
  const realNow = Date.now;
  let leapMs = 0;
  const wall = vi.spyOn(Date, "now").mockImplementation(() => realNow() + leapMs);
  onTestFinished(() => wall.mockRestore());
  const logger = pino({ level: "silent" });
  const app = await startAppOn(discord, { databaseUrl: await freshDatabaseUrl(), logger });
  onTestFinished(() => app.stop());
  const ann = discord.user();
  await ann.command("minesweeper start", { ...medium, "time-limit": 60 });
  const board = await type(ann, "c3");
  leapMs = 61_000;
  expect((await ann.press(board, "Flag")).text).toContain(timeOutExcused);
});

test("a time limit runs on after the clock is set back, and a leap past it costs no streak", async () => {
  const world = await startWorld();
  const ann = world.user();
  await winSolo(world, ann, medium);
  for (const steps of [[-year, 61_000], [year]]) {
    await ann.command("minesweeper start", { ...medium, "time-limit": 60 });
    const board = await type(ann, "c3");
    for (const step of steps) {
      await world.jump(step);
      await ann.command("minesweeper resume");
    }
    expect((await world.state(board)).boards[0].ending.how).toBe("time-out");
  }
  expect((await winSolo(world, ann, medium)).text).toContain("Streak 2");
});

test("a time-out that costs no streak says so", async () => {
  const world = await startWorld();
  const ann = world.user();
  const board = await ann.command("minesweeper start", { ...medium, "time-limit": 60 });
  await type(ann, "c3");
  await world.restart(dayMs);
  expect((await ann.press(board, "Flag")).text).toContain(timeOutExcused);
});

test("a daily played a year ahead costs no streak, and gives no second try at today's", async () => {
  const world = await startWorld();
  const ann = world.user();
  const winDaily = async () => flagAll(world, ann, await ann.command("minesweeper daily"), "daily");
  await winDaily();
  await world.jump(year);
  await winDaily();
  await world.jump(-year);
  expect((await ann.command("minesweeper daily")).text).toContain("Victory");
  await world.jump(dayMs);
  expect((await winDaily()).text).toMatch(/🔥.*2.*best 2/);
});

test("in a race, a time that the clock has shortened does not beat a sure one", async () => {
  const world = await startWorld();
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  const race = await ann.press(
    await bob.press(await ann.command("minesweeper race", medium), "Join"),
    "Start",
  );
  for (const racer of [ann, bob]) await racer.press(race, "My board");
  await excuse(world, race);
  const flags = async (seat: number) => `f ${(await cellsOf(world, race, seat)).mines.join(" ")}`;
  world.advance(20_000);
  await type(ann, await flags(0));
  world.advance(-30_000);
  expect((await type(bob, await flags(1))).text).toContain("**2nd**");
});

test("a Kasino match under a clock set back stores no duration", async () => {
  const world = await startWorld();
  const ann = world.user();
  const table = await ann.command("casino", { level: "easy", display: "text" });
  await world.rig(table, ({ match }) => {
    match.round.holdings[0].banked = 16;
  });
  world.advance(-5000);
  for (let screen = table; !/Victory|Game over/.test(screen.text); ) screen = await playTurn(ann, screen);
  expect(await world.db.selectFrom("results").select("duration_ms").execute()).toEqual([
    { duration_ms: null },
  ]);
});

test("a lobby that was opened under a clock far ahead still closes", async () => {
  const world = await startWorld();
  const lobby = await world.user().command("minesweeper race");
  await world.jump(-year);
  await world.user().press(lobby, "Join");
  await world.jump(11 * 60_000);
  await world.app.sweep();
  expect((await world.row(lobby)).status).toBe("closed");
});
