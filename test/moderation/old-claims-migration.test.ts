import { expect, test } from "vitest";
import { migrations } from "../../migrations/index.ts";
import { threeBV } from "../../src/games/minesweeper/layout.ts";
import { leastRanked3bv } from "../../src/games/minesweeper/rankings.ts";
import { presets } from "../../src/games/minesweeper/sizes.ts";
import { seededRandom, shuffled } from "../../src/games/random.ts";
import type { Database } from "../../src/storage/database.ts";
import { duel, leaveMatch, trail } from "../play/support.ts";
import { finish } from "../storage/support.ts";
import { loseDaily, solveDaily } from "../support/daily.ts";
import { flagAll, type, winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";

async function claimsIn(db: Database) {
  const rows = await db.selectFrom("results").select("claims").orderBy("sequence").execute();
  return rows.map(({ claims }) => claims);
}

async function migrateAgain(db: Database) {
  await db.updateTable("results").set({ claims: null }).execute();
  await db.transaction().execute((trx) => migrations["0015-old-claims"].up(trx));
}

test("old results get the claims that new ones are saved with, whether their game is packed or not", async () => {
  const world = await startServices();
  const [ann, bob, cai] = [world.user(), world.user(), world.user()];
  await winSolo(world, ann, { size: "medium", display: "text" });
  await winSolo(world, ann, { size: "tiny", display: "text" });
  await solveDaily(world, ann);
  await loseDaily(world, bob);
  await world.tidy();
  await winSolo(world, bob, { size: "medium", board: "random", controls: "swift", display: "text" });
  const solo = await cai.command("minesweeper start", { size: "medium", display: "text" });
  await type(cai, "c3");
  const winLive = async (board: typeof solo, game: string) => {
    await world.rig(board, (state) => Object.assign(state.boards[0], { isLive: true }));
    await flagAll(world, cai, board, game);
  };
  await winLive(solo, "solo");
  await winLive(await cai.command("minesweeper daily", { display: "text" }), "daily");
  const match = await duel(ann, bob);
  for (const player of [ann, bob, ann, bob]) await trail(player, match);
  await leaveMatch(bob, match);
  const streak = { name: "kasino/streak/easy", grows: true, ranked: true, day: null };
  const standings = [{ board: "kasino/wins/easy", keep: "sum", value: 1, periodic: true }] as const;
  await finish(world.db, { userId: "dee", category: "easy", streak, standings }, { game: "kasino" });

  const saved = await claimsIn(world.db);
  expect(saved.join()).toMatch(/time\/medium.*daily.*random\/swift.*score\/live.*marked.*rating.*easy/);
  await migrateAgain(world.db);
  expect(await claimsIn(world.db)).toEqual(saved);
});

test("a board that was too easy for its time to rank, or is damaged, counts only as a win", async () => {
  const world = await startServices();
  await winSolo(world, world.user(), { display: "text" });
  const hasTime = async (state: string) => {
    await world.db.updateTable("games").set({ state }).execute();
    await migrateAgain(world.db);
    const [claims] = await claimsIn(world.db);
    expect(claims).toContain("wins/small");
    return claims?.includes("time/small");
  };
  const [size, random] = [presets.small, seededRandom("layouts")];
  const cells = Array.from({ length: 81 }, (_, cell) => cell);
  const seen = new Set();
  for (let layout = 0; layout < 40; layout++) {
    const mines = shuffled(cells, random).slice(0, 2 + (layout % 5));
    const isRanked = threeBV(size, mines) >= leastRanked3bv.small;
    seen.add(isRanked);
    expect(await hasTime(JSON.stringify({ rules: { size }, layout: { mines }, boards: [] }))).toBe(isRanked);
  }
  expect(seen.size).toBe(2);
  expect(await hasTime("{")).toBe(false);
});
