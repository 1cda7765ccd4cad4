import { expect, test } from "vitest";
import { seededRandom } from "../../src/games/random.ts";
import { joinServer } from "../../src/storage/admin/servers.ts";
import type { Database } from "../../src/storage/database.ts";
import { Outdated } from "../../src/storage/engine/faults.ts";
import { readStep, resultsInOneStep } from "../../src/storage/leaderboards/past-results.ts";
import { advance, allTimeRecount } from "../../src/storage/leaderboards/recounting.ts";
import { drawResultNumbers } from "../../src/storage/leaderboards/result-numbers.ts";
import { readLatestResults } from "../../src/storage/moderation/results.ts";
import { applyRuling, type PreparedRuling, prepareRuling } from "../../src/storage/moderation/rulings.ts";
import { beginErasure } from "../../src/storage/privacy/erasure.ts";
import {
  expectSoundLists,
  finish,
  listed,
  resetLeaderboards,
  streaking,
  testDatabase,
  timed,
  utc,
  wednesday,
} from "../storage/support.ts";
import { postgresServer } from "../support/database.ts";

const member = { userId: "ann", guildId: "home" };

function prepare(db: Database, gameId: string, counts = false) {
  return prepareRuling(db, utc, { ...member, game: "test", gameId, counts });
}

async function commit(db: Database, prepared: PreparedRuling | null) {
  return prepared && db.transaction().execute((trx) => applyRuling(trx, prepared));
}

async function strike(db: Database, gameId: string, counts = false) {
  return commit(db, await prepare(db, gameId, counts));
}

/** Stores a result again and again, each later than the last, and changes no list. */
async function repeat(db: Database, gameId: string, count: number) {
  const row = await db
    .selectFrom("results")
    .selectAll()
    .where("game_id", "=", gameId)
    .executeTakeFirstOrThrow();
  const numbers = await db.transaction().execute(async (trx) => (await drawResultNumbers(trx, count))());
  const copies = numbers.map((sequence) => ({
    ...row,
    game_id: `copy-${sequence}`,
    sequence,
    finished_at: row.finished_at + sequence,
  }));
  // A statement can have only so many parameters.
  while (copies.length > 0) await db.insertInto("results").values(copies.splice(0, 1000)).execute();
}

test("a streak and a rating stay what a recount would make them, through strikes, restores and losses", async () => {
  const db = await testDatabase();
  const random = seededRandom("strikes");
  const games: string[] = [];
  for (let step = 0; step < 70; step++) {
    if (step % 4 === 3) await strike(db, games[random.below(games.length)], random.below(4) === 0);
    else {
      const won = random.below(5) > 0;
      const ann = { ...streaking("ann", won), ladder: "rating" };
      const finishedAt = wednesday + step * 8 * 3_600_000;
      games.push(await finish(db, [ann, { userId: "bob", won: !won, ladder: "rating" }], { finishedAt }));
    }
    const results = await readStep(db, { ...member, game: "test" }, {});
    for (const board of ["streak", "rating"] as const) {
      const claim = { board, keep: board, value: 0, periodic: false, countsOnAllServers: true };
      const value = advance(allTimeRecount(claim), results, utc).best?.value;
      const shown = (await listed(db, board)).find((row) => row.startsWith("ann"));
      expect(shown, `${board} at step ${step}`).toBe(value && `ann ${value}`);
    }
  }
  await expectSoundLists(db);
});

test("a struck win stays out of the streak that its player brings back after a reset, with no game", async () => {
  const db = await testDatabase();
  await finish(db, streaking("ann"));
  await strike(db, await finish(db, streaking("ann")));
  await resetLeaderboards(db, "home");
  await joinServer(db, "home", { userId: "ann", name: "Ann" }, utc.dayOf(wednesday));
  expect(await listed(db, "streak")).toEqual(["ann 1"]);
  await finish(db, streaking("ann"));
  expect(await listed(db, "streak")).toEqual(["ann 2"]);
  expect(await listed(db, "streak", { guildId: null })).toEqual(["ann 3"]);
});

test("a strike counts a win that came while it read the earlier ones, and brings back nobody who left", async () => {
  const db = await testDatabase();
  const [first, second] = [await finish(db, streaking("ann")), await finish(db, streaking("ann"))];
  const prepared = await prepare(db, first);
  await finish(db, streaking("ann"));
  await commit(db, prepared);
  expect(await listed(db, "streak")).toEqual(["ann 2"]);
  const tooLate = await prepare(db, second);
  await beginErasure(db, "ann", (notes) => notes);
  expect(await commit(db, tooLate)).toBe(false);
  expect(await db.selectFrom("server_streaks").selectAll().execute()).toEqual([]);
  expect(await listed(db, "streak")).toEqual([]);
});

test("a struck win costs its own run one win, and a later run none", async () => {
  const db = await testDatabase();
  const play = async (...wins: boolean[]) => {
    for (const won of wins) await finish(db, streaking("ann", won));
    return listed(db, "streak");
  };
  await strike(db, await finish(db, streaking("ann")));
  expect(await play(true, true)).toEqual(["ann 2"]);
  expect(await play(false, true, true, true)).toEqual(["ann 3"]);
});

test("a strike is worked out again if another ruling or a reset came while it read", async () => {
  const db = await testDatabase();
  const games = [];
  for (const time of [100, 200, 300]) games.push(await finish(db, timed("ann", time)));
  const overruled = await prepare(db, games[0]);
  await strike(db, games[1]);
  await expect(commit(db, overruled)).rejects.toThrow(Outdated);
  const emptied = await prepare(db, games[0]);
  await resetLeaderboards(db, "home");
  await finish(db, timed("ann", 400));
  await expect(commit(db, emptied)).rejects.toThrow(Outdated);
  await strike(db, games[0]);
  expect([await listed(db, "time"), await listed(db, "wins")]).toEqual([["ann 400"], ["ann 1"]]);
});

test("a strike counts every result of several steps once, and none from before a reset", async () => {
  const db = await testDatabase();
  await finish(db, timed("ann", 50));
  await resetLeaderboards(db, "home");
  const best = await finish(db, timed("ann", 100));
  const copies = 2 * resultsInOneStep;
  await repeat(db, await finish(db, timed("ann", 200)), copies);
  const wins = db.updateTable("standings").where((eb) => eb.and({ scope: "home", board: "wins" }));
  await wins.set({ value: copies + 2 }).execute();
  await strike(db, best);
  expect([await listed(db, "time"), await listed(db, "wins")]).toEqual([["ann 200"], [`ann ${copies + 1}`]]);
});

test("a player with a long past comes back after a reset without their struck win", async () => {
  const db = await testDatabase();
  await repeat(db, await finish(db, streaking("ann", false)), resultsInOneStep);
  await finish(db, streaking("ann"));
  await strike(db, await finish(db, streaking("ann")));
  await resetLeaderboards(db, "home");
  await finish(db, streaking("ann"));
  expect(await listed(db, "streak")).toEqual(["ann 2"]);
  expect(await listed(db, "streak", { guildId: null })).toEqual(["ann 3"]);
  await expectSoundLists(db);
});

test("a moderator is shown the latest results, and a daily from before a thousand others", async () => {
  const db = await testDatabase();
  const streak = { name: "days", grows: true, ranked: false, day: 20_000 };
  const daily = await finish(db, { ...timed("ann", 100), streak }, { finishedAt: wednesday - 1 });
  await repeat(db, await finish(db, timed("ann", 200)), 1100);
  const latest = await readLatestResults(db, { guildId: member.guildId, eventRounds: [] }, member.userId, 3);
  expect(latest.map(({ gameId }) => gameId)).toEqual(["copy-1102", "copy-1101", daily]);
});

test.runIf(postgresServer)("a win is saved, however long another holds its server's lead", async () => {
  const db = await testDatabase();
  await db.transaction().execute(async (trx) => {
    await finish(trx, timed("bob", 200));
    await finish(db, timed("ann", 100));
  });
  expect(await listed(db, "time")).toEqual(["ann 100", "bob 200"]);
  await expectSoundLists(db);
});
