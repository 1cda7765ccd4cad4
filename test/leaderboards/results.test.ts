import { describe, expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { Upkeep } from "../../src/host/upkeep.ts";
import { dataFile } from "../../src/services/privacy/data-files.ts";
import { type Database, isUniqueViolation } from "../../src/storage/database.ts";
import { setHidden } from "../../src/storage/leaderboards/hiding.ts";
import { type RecordedResult, readResults, recordResults } from "../../src/storage/leaderboards/results.ts";
import { readStreak, readStreaks } from "../../src/storage/leaderboards/streaks.ts";
import {
  finish,
  listed,
  type Outcome,
  pageOf,
  streaking,
  testDatabase,
  timed,
  utc,
  wednesday,
} from "../storage/support.ts";

async function findResult(db: Database, gameId: string, userId: string) {
  return (await readResults(db, gameId)).find((result) => result.userId === userId) ?? null;
}

async function play(db: Database, outcome: Outcome): Promise<RecordedResult | null> {
  return findResult(db, await finish(db, outcome), outcome.userId);
}

function match(winner: string, loser: string): Outcome[] {
  return [
    { userId: winner, ladder: "rating" },
    { userId: loser, ladder: "rating", won: false },
  ];
}

describe("records", () => {
  test("a personal best must beat, not equal, the player's wins in that category", async () => {
    const db = await testDatabase();
    const win = { userId: "ann", durationMs: 5000, score: 100 };
    expect((await play(db, win))?.records).toMatchObject({ time: true, score: true });
    expect((await play(db, win))?.records).toMatchObject({ time: false, score: false });
    expect((await play(db, { ...win, durationMs: 4999 }))?.records).toMatchObject({
      time: true,
      score: false,
    });
    expect((await play(db, { ...win, category: "large" }))?.records).toMatchObject({ time: true });
    expect((await play(db, { ...win, durationMs: 1, won: false }))?.records).toMatchObject({ time: false });
  });

  test("an assisted win sets no record, joins no board and ends the streak", async () => {
    const db = await testDatabase();
    await finish(db, streaking("ann"));
    const assisted = await play(db, { ...streaking("ann"), ...timed("ann", 1), assisted: true });
    expect(assisted?.records).toEqual({ time: false, score: false, streak: false, server: false });
    expect(assisted?.streak).toEqual({ current: 0, best: 1 });
    expect(await listed(db, "time")).toEqual([]);
    expect((await play(db, timed("ann", 9000)))?.records.time).toBe(true);
  });

  test("a server record is a new first place, not a tie or a longer lead in wins", async () => {
    const db = await testDatabase();
    const isRecord = async (outcome: Outcome) => (await play(db, outcome))?.records.server;
    expect(await isRecord(timed("ann", 5000))).toBe(true);
    expect(await isRecord(timed("bob", 5000))).toBe(false);
    expect(await isRecord(timed("ann", 6000))).toBe(false);
    expect(await isRecord(timed("ann", 4000))).toBe(true);
    expect(await isRecord(timed("bob", 3000))).toBe(true);
  });

  test("a result reads the same after later games", async () => {
    const db = await testDatabase();
    const gameId = await finish(db, { ...timed("ann", 5000), ...streaking("ann") });
    const atFirst = await findResult(db, gameId, "ann");
    await finish(db, { ...timed("ann", 1000), ...streaking("ann") });
    expect(await findResult(db, gameId, "ann")).toEqual(atFirst);
    expect(await findResult(db, gameId, "bob")).toBeNull();
  });

  test("a game cannot be recorded twice", async () => {
    const db = await testDatabase();
    const gameId = await finish(db, timed("ann", 5000));
    const blank = { seat: 0, name: "Ann", won: true, assisted: false, category: "small", ladder: null };
    const results = [{ ...blank, durationMs: 1, score: 1, streak: null, standings: [], ...timed("ann", 1) }];
    const again = db
      .transaction()
      .execute((trx) =>
        recordResults(trx, { gameId, game: "test", guildId: "home", finishedAt: 0, calendar: utc, results }),
      );
    await expect(again).rejects.toSatisfy(isUniqueViolation);
    expect(await listed(db, "wins")).toEqual(["ann 1"]);
  });
});

describe("streaks", () => {
  test("a run starts at 1, ends at a loss, and holds one place", async () => {
    const db = await testDatabase();
    expect((await play(db, streaking("ann")))?.streak).toEqual({ current: 1, best: 1 });
    for (const grows of [true, true, false]) await finish(db, streaking("ann", grows));
    const next = await play(db, streaking("ann"));
    expect(next).toMatchObject({ streak: { current: 1, best: 3 }, records: { streak: false } });
    expect(await listed(db, "streak")).toEqual(["ann 3"]);
  });

  test("a streak of days grows once a day, and lapses after a missed day", async () => {
    const db = await testDatabase();
    for (const day of [100, 101, 101]) await finish(db, streaking("ann", true, day));
    expect(await readStreak(db, "ann", "streak", 102, utc)).toEqual({ current: 2, best: 2 });
    expect(await readStreak(db, "ann", "streak", 103, utc)).toEqual({ current: 0, best: 2 });
    expect((await play(db, streaking("ann", true, 103)))?.streak).toEqual({ current: 1, best: 2 });
  });

  test.each([
    ["a win a year ahead", [465], true],
    ["a loss a year ahead", [465], false],
    ["two leaps ahead", [140, 141, 465], true],
    ["a day long past", [3], true],
    ["a day that is counted already", [100], false],
  ])("a streak of days goes on after %s", async (_, wrongDays, grows) => {
    const db = await testDatabase();
    for (const day of [100, 101, 102]) await finish(db, streaking("ann", true, day));
    for (const day of wrongDays) await finish(db, streaking("ann", grows, day));
    expect(await readStreaks(db, "ann", 102, utc)).toEqual(new Map([["streak", { current: 3, best: 3 }]]));
    expect((await play(db, streaking("ann", true, 103)))?.streak).toEqual({ current: 4, best: 4 });
    expect(await readStreak(db, "ann", "streak", 104, utc)).toEqual({ current: 4, best: 4 });
  });

  test("a day that was played ahead of time counts once, when the run reaches it", async () => {
    const db = await testDatabase();
    for (const day of [100, 102, 101, 102, 103]) await finish(db, streaking("ann", true, day));
    expect(await readStreak(db, "ann", "streak", 103, utc)).toEqual({ current: 4, best: 4 });
    expect(await db.selectFrom("streaks").selectAll().execute()).toHaveLength(1);
  });

  test("a streak is listed on every server that its player has played on", async () => {
    const db = await testDatabase();
    await finish(db, streaking("ann"), { guildId: null });
    expect(await listed(db, "streak")).toEqual([]);
    await finish(db, { userId: "ann", won: false });
    expect(await listed(db, "streak")).toEqual(["ann 1"]);
    await finish(db, streaking("ann"), { guildId: "away" });
    expect(await listed(db, "streak")).toEqual(["ann 2"]);
  });

  test("an unranked streak is counted but not listed", async () => {
    const db = await testDatabase();
    await finish(db, { userId: "ann", streak: { name: "streak", grows: true, ranked: false, day: null } });
    expect((await readStreak(db, "ann", "streak", 0, utc)).best).toBe(1);
    expect(await listed(db, "streak")).toEqual([]);
  });
});

describe("ratings", () => {
  test("the winner rises from 1,000 and the loser falls", async () => {
    const db = await testDatabase();
    const gameId = await finish(db, match("ann", "bob"));
    expect((await findResult(db, gameId, "ann"))?.rating).toEqual({ before: 1000, after: 1105 });
    expect((await findResult(db, gameId, "bob"))?.rating).toEqual({ before: 1000, after: 895 });
    expect(await listed(db, "rating")).toEqual(["ann 1105", "bob 895"]);
  });

  test("a pair is rated five times in a day, whoever wins", async () => {
    const db = await testDatabase();
    const ratingAfter = async (outcomes: Outcome[], finishedAt = wednesday) =>
      (await findResult(db, await finish(db, outcomes, { finishedAt }), "ann"))?.rating;
    for (let round = 0; round < 4; round++) await finish(db, match("bob", "ann"));
    expect(await ratingAfter(match("ann", "bob"))).toHaveProperty("after");
    const ladder = await listed(db, "rating");
    expect(await ratingAfter(match("ann", "bob"))).toBe("pair-limit");
    expect(await listed(db, "rating")).toEqual(ladder);
    expect(await ratingAfter(match("ann", "cid"))).toHaveProperty("after");
    expect(await ratingAfter(match("ann", "bob"), wednesday + dayMs / 2)).toHaveProperty("after");
  });
});

describe("personal data", () => {
  async function exportResults(db: Database, userId: string): Promise<object> {
    const { games, puzzles, role_holders, sign_ins, guest_links, ...tables } = JSON.parse(
      (await dataFile(db, userId, 1e6)).data.toString(),
    );
    return tables;
  }

  test("erasing leaves no row about the player, and their opponent's result whole", async () => {
    const db = await testDatabase();
    const gameId = await finish(db, match("erased", "bob"));
    await finish(db, {
      ...timed("erased", 100),
      ...streaking("erased"),
      achievements: [{ name: "first", categories: ["small"] }],
    });
    const puzzle = { game: "test", id: "p", kind: "easy", difficulty: 700, position: "{}", missed: "{}" };
    const counts = { set_at: 0, tried: 0, solved: 0, reviewed_until: 0, answer: null, rating_before: null };
    await db
      .insertInto("puzzles")
      .values({ user_id: "erased", ...puzzle, ...counts })
      .execute();
    await finish(db, timed("bob", 200));
    await setHidden(db, "away", "erased", true);
    const about = { user_id: "erased", guild_id: "away", game_id: gameId };
    await db.insertInto("nicknames_off").values({ user_id: "erased", scope: "away" }).execute();
    await db
      .insertInto("rulings")
      .values({ ...about, counts: 0 })
      .execute();
    await db
      .insertInto("server_streaks")
      .values({ user_id: "erased", guild_id: "away", name: "streak", runs: "[]", best: 0, sequence: 0 })
      .execute();
    await db
      .insertInto("moderation_log")
      .values({ ...about, sequence: 1, at: 0, action: "strike", moderator_id: "erased" })
      .execute();
    const bobs = await exportResults(db, "bob");
    expect(JSON.stringify(bobs)).not.toContain("erased");
    for (const rows of Object.values(await exportResults(db, "erased"))) expect(rows).not.toEqual([]);

    await new Upkeep({ db, now: () => wednesday }, []).erase("erased");

    for (const { name } of await db.introspection.getTables()) {
      const rows = await db
        .selectFrom(name as "results")
        .selectAll()
        .execute();
      expect(JSON.stringify(rows), name).not.toMatch(/erased/i);
    }
    expect(await exportResults(db, "bob")).toEqual(bobs);
    expect((await findResult(db, gameId, "bob"))?.rating).toEqual({ before: 1000, after: 895 });
    expect(await pageOf(db, "time", { userId: "bob" })).toMatchObject({ playerCount: 1, own: { rank: 1 } });
  });
});
