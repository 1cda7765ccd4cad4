import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { grantPast } from "../../src/host/achievement-backfill.ts";
import { ruleOnResult } from "../../src/services/moderation/actions.ts";
import { eraseData, exportData } from "../../src/services/privacy/index.ts";
import { advanceBacklog } from "../../src/storage/achievements/index.ts";
import { copyGame } from "../support/copies.ts";
import { solveDaily } from "../support/daily.ts";
import { freshPath } from "../support/database.ts";
import { cellsOf, flagAll, lastProvenBatch, type, winSolo } from "../support/minesweeper.ts";
import { type Player, type Services, startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

const slowly = 200_000;

function stored({ db }: Services) {
  return db.selectFrom("achievements").select(["name", "game_id"]).orderBy("name").execute();
}

/** As a database from before there were achievements is once it has been migrated. */
async function forget({ db }: Services, { id }: Player) {
  await db.deleteFrom("achievements").execute();
  const place = { user_id: id, finished_at: 0, sequence: 0 };
  await db.insertInto("achievement_backlog").values(place).execute();
  return place;
}

test("it is announced once, stays on its result, and /stats lists it beside what is still to earn", async () => {
  const world = await startServices();
  const ann = world.user({ name: "Ann" });
  const first = await winSolo(world, ann, { size: "medium" }, slowly);
  expect(first.text).toContain("🎖️ New achievement: **Open ground**\n-# Clear a medium board.");
  expect((await winSolo(world, ann, { size: "medium" }, slowly)).text).not.toContain("🎖️");
  expect((await ann.control(first, `ms.tap:${gameIdOf(first)}:1:open:0`)).text).toContain("**Open ground**");

  const stats = await ann.command("stats");
  expect(stats.text).toContain("Achievements 2/12: Open ground, No wasted move");
  const list = await ann.press(stats, "Achievements");
  expect(list.private).toBe(true);
  expect(list.text).toContain("🎖️ **Open ground** · 13 Jan 2027");
  expect(list.text.match(/🔒/g)).toHaveLength(21);
  expect((await ann.in({ locale: "fi" }).press(stats, "Achievements")).text).toMatch(
    /Avomaasto.*Voita pariottelu\..*jossa pelaa muitakin\.$/s,
  );
});

test("a win with a hint, or one that is held, earns nothing, now or in a later search", async () => {
  const world = await startServices();
  const ann = world.user();
  const helped = await ann.command("minesweeper start", { size: "medium" });
  await type(ann, "c3");
  await ann.command("minesweeper hint");
  expect((await flagAll(world, ann, helped)).text).toContain("Victory");
  const held = await ann.command("minesweeper start", { size: "medium" });
  await type(ann, "c3");
  expect((await type(ann, (await cellsOf(world, held)).covered.join(" "))).text).toContain("⚖️");
  expect(await stored(world)).toEqual([]);
  await forget(world, ann);
  await world.tidy();
  expect(await stored(world)).toEqual([]);
});

test("a board that is won as practice earns nothing", async () => {
  const world = await startServices();
  const ann = world.user();
  const board = await ann.command("minesweeper start", { size: "medium" });
  await type(ann, "c3");
  const lost = await type(ann, (await cellsOf(world, board)).mines[0]);
  const practice = await ann.press(lost, "Practice");
  const { text } = await type(ann, await lastProvenBatch(world, ann, practice));
  expect(text).toContain("The board is cleared");
  expect(await stored(world)).toEqual([]);
});

test("a strike passes an achievement to the next result or takes it away, and restoring gives it", async () => {
  const world = await startServices();
  const [ann, mod] = [world.user(), world.user({ canTimeOutMembers: true })];
  const first = gameIdOf(await winSolo(world, ann, { size: "medium" }));
  const second = gameIdOf(await winSolo(world, ann, { size: "medium" }, slowly));
  const held = await ann.command("minesweeper start", { size: "large" });
  await type(ann, "c3");
  await type(ann, (await cellsOf(world, held)).mines.map((cell) => `flag ${cell}`).join(" "));
  const rule = async (id: string, counts: boolean) => {
    await ruleOnResult(await mod.actor(), ann.id, id, counts);
    await world.tidy();
    return Object.fromEntries((await stored(world)).map(({ name, game_id }) => [name, game_id]));
  };
  expect(await rule(first, false)).toEqual({ efficient: second, medium: second });
  expect(await rule(second, false)).toEqual({});
  expect(await rule(first, true)).toEqual({ efficient: first, medium: first, quick: first });
  expect(await rule(gameIdOf(held), true)).toMatchObject({ large: gameIdOf(held) });
  expect(await rule(gameIdOf(held), false)).not.toHaveProperty("large");
});

test("a step that was under way grants nothing for a result that was struck meanwhile", async () => {
  const world = await startServices();
  const [ann, mod] = [world.user(), world.user({ canTimeOutMembers: true })];
  const id = gameIdOf(await winSolo(world, ann, { size: "medium" }));
  const found = await world.db.selectFrom("achievements").selectAll().execute();
  const place = await forget(world, ann);
  await ruleOnResult(await mod.actor(), ann.id, id, false);
  await advanceBacklog(world.db, place, null, found);
  await world.tidy();
  expect(await stored(world)).toEqual([]);
});

test("the seventh daily in a row earns a week", async () => {
  const world = await startServices();
  const ann = world.user();
  const announced = [];
  for (let day = 0; day < 8; day++, world.advance(dayMs))
    announced.push((await solveDaily(world, ann)).text.includes("A week of dailies"));
  expect(announced.flatMap((is, day) => (is ? day + 1 : []))).toEqual([7]);
});

test("a team's result names who earned it", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  const board = await ann.command("minesweeper coop", { size: "medium" });
  await type(ann, "c3");
  const { text } = await type(bob, await lastProvenBatch(world, bob, board));
  expect(text).toContain("New achievement for Ann and Bob: **Not a scratch**");
});

test("others see only what was earned here, a download has it all, and deleting takes it away", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user(), world.user()];
  await winSolo(world, ann.in({ dm: true }), { size: "medium" }, slowly);
  await winSolo(world, ann, { size: "small" });
  const stats = await bob.command("stats", { user: ann });
  expect(stats.text).toContain("Achievements 0/12");
  expect((await bob.press(await ann.command("stats"), "Achievements")).text).not.toContain("🎖️");
  const file = JSON.parse(Buffer.from((await exportData(await ann.actor(), 1e6)).data).toString());
  expect(file.achievements).toMatchObject([{ name: "efficient" }, { name: "medium" }]);
  await eraseData(await ann.actor());
  expect(await stored(world)).toEqual([]);
  expect((await bob.press(stats, "Achievements")).text).toContain("not finished any game");
});

test("old results are searched in steps, by two processes at once, and the oldest gets the credit", async () => {
  const world = await startServices();
  const ann = world.user();
  await copyGame(world.db, gameIdOf(await winSolo(world, ann, { size: "tiny" })), { count: 450, apartMs: 1 });
  world.advance(1);
  const first = gameIdOf(await winSolo(world, ann, { size: "medium" }, slowly));
  const quick = gameIdOf(await winSolo(world, ann, { size: "medium" }));
  await world.tidy();
  await forget(world, ann);
  await grantPast(
    world.db,
    world.backend.games.map(({ rules }) => rules),
  );
  expect(await stored(world)).toEqual([]);
  await Promise.all([world.tidy(), world.tidy(await world.secondBackend())]);
  expect(await stored(world)).toEqual([
    { name: "efficient", game_id: first },
    { name: "medium", game_id: first },
    { name: "quick", game_id: quick },
  ]);
  expect(await world.db.selectFrom("achievement_backlog").selectAll().execute()).toEqual([]);
});

test("a step that was under way grants nothing to a player who has deleted their data meanwhile", async () => {
  const world = await startServices();
  const ann = world.user();
  await winSolo(world, ann, { size: "medium" });
  const found = await world.db.selectFrom("achievements").selectAll().execute();
  const place = await forget(world, ann);
  await eraseData(await ann.actor());
  await ann.command("minesweeper start");
  await advanceBacklog(world.db, place, null, found);
  expect(await stored(world)).toEqual([]);
});

test("a puzzle rating is in /stats, but not for one who is shown only this server's games", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user(), world.user()];
  await winSolo(world, ann, { size: "tiny" });
  const puzzle = await ann.in({ dm: true }).command("puzzle");
  await ann.in({ dm: true }).press(puzzle, "⬜");
  expect((await ann.command("stats")).text).toContain("Puzzle rating");
  expect((await bob.command("stats", { user: ann })).text).not.toContain("Puzzle rating");
});

test("a win from the first release has its achievement as soon as /stats is opened", async () => {
  const databaseUrl = freshPath("mokki.db");
  copyFileSync(join(import.meta.dirname, "../releases/format-1/mokki.db"), databaseUrl);
  const world = await startServices({ databaseUrl });
  expect((await world.user({ id: "1400000000000000010" }).command("stats")).text).toMatch(
    /Achievements \d\/12: Open ground/,
  );
});
