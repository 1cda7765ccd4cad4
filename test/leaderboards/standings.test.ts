import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { setHidden } from "../../src/storage/leaderboards/hiding.ts";
import { topStandings } from "../../src/storage/leaderboards/standings.ts";
import { changeProfile } from "../../src/storage/preferences/profiles.ts";
import {
  finish,
  listed,
  type Outcome,
  pageOf,
  resetLeaderboards,
  streaking,
  testDatabase,
  timed,
  wednesday,
} from "../storage/support.ts";
import { freshDatabaseUrl } from "../support/database.ts";

test("a player has one row, with their best, and a tie goes to whoever was first", async () => {
  const db = await testDatabase();
  for (const outcome of [timed("zed", 900), timed("ann", 500), timed("ann", 700), timed("zed", 500)]) {
    await finish(db, outcome);
  }
  await finish(db, timed("ann", 500));
  expect(await listed(db, "time")).toEqual(["ann 500", "zed 500"]);
  await finish(db, timed("zed", 800));
  expect(await listed(db, "wins")).toEqual(["ann 3", "zed 3"]);
});

test("a server's board holds the games played there, and the global one holds all", async () => {
  const db = await testDatabase();
  await finish(db, timed("ann", 900));
  await finish(db, timed("ann", 100), { guildId: "away" });
  await finish(db, timed("bob", 200), { guildId: null });
  expect(await listed(db, "time")).toEqual(["ann 900"]);
  expect(await listed(db, "time", { guildId: null })).toEqual(["ann 100", "bob 200"]);
});

test("weeks start on Monday and months on the first, in UTC, also across the new year", async () => {
  const db = await testDatabase();
  const monday = Date.UTC(2025, 11, 29);
  await finish(db, timed("sunday", 1), { finishedAt: monday - 1 });
  await finish(db, timed("monday", 2), { finishedAt: monday });
  const now = Date.UTC(2026, 0, 1);
  await finish(db, timed("january", 3), { finishedAt: now });
  expect(await listed(db, "time", { now, period: "week" })).toEqual(["monday 2", "january 3"]);
  expect(await listed(db, "time", { now, period: "month" })).toEqual(["january 3"]);
});

test("a player's rows for past weeks and months do not pile up", async () => {
  const db = await testDatabase();
  const countRows = async () => (await db.selectFrom("standings").selectAll().execute()).length;
  for (const days of [0, 40, 80, 120])
    await finish(db, timed("ann", 100), { finishedAt: wednesday + days * dayMs });
  const atMost = await countRows();
  const now = wednesday + 160 * dayMs;
  await finish(db, timed("ann", 200), { finishedAt: now });
  expect(await countRows()).toEqual(atMost);
  expect(await listed(db, "time", { now, period: "week" })).toEqual(["ann 200"]);
});

test("wins under a clock that has leapt ahead leave the real week and month alone", async () => {
  const db = await testDatabase();
  for (const days of [0, 40, 365, 0])
    await finish(db, timed("ann", 100 + days), { finishedAt: wednesday + days * dayMs });
  expect(await listed(db, "wins", { period: "week" })).toEqual(["ann 2"]);
  expect(await listed(db, "wins", { period: "month" })).toEqual(["ann 2"]);
});

test("a server shows the nickname or the name used there; the global board only those who chose to", async () => {
  const db = await testDatabase();
  const names = async (guildId: string | null) =>
    (await topStandings(db, ["time"], guildId, 3))[0].map((row) => row.name);
  await finish(db, { ...timed("ann", 1), name: "Ann at home" });
  await finish(db, { ...timed("ann", 1), name: "Ann away" }, { guildId: "away" });
  await finish(db, timed("bob", 2));
  await changeProfile(db, { userId: "bob", name: "BOB" }, () => ({ nickname: "Sapper" }));
  expect(await names("home")).toEqual(["Ann at home", "Sapper"]);
  expect(await names(null)).toEqual([null, null]);
  await changeProfile(db, { userId: "bob", name: "BOB" }, () => ({ appearsGlobally: true }));
  expect(await names(null)).toEqual([null, "Sapper"]);
});

test("a hidden player leaves one scope's boards, and comes back with what they won meanwhile", async () => {
  const db = await testDatabase();
  await finish(db, timed("ann", 100));
  await finish(db, timed("bob", 200));
  expect([await setHidden(db, "home", "ann", true), await setHidden(db, "home", "ann", true)]).toEqual([
    true,
    false,
  ]);
  await finish(db, timed("ann", 50));
  expect(await pageOf(db, "time", { userId: "bob" })).toMatchObject({ playerCount: 1, own: { rank: 1 } });
  expect((await pageOf(db, "time", { userId: "ann" })).own).toBe("hidden");
  expect(await listed(db, "time", { guildId: null })).toEqual(["ann 50", "bob 200"]);
  await setHidden(db, "home", "ann", false);
  expect(await listed(db, "time")).toEqual(["ann 50", "bob 200"]);
});

test("a reset empties one server's boards, and keeps the hidden hidden", async () => {
  const db = await testDatabase();
  await finish(db, { ...timed("ann", 100), ...streaking("ann") });
  await setHidden(db, "home", "bob", true);
  await resetLeaderboards(db, "home");
  await finish(db, streaking("ann"), { guildId: "away" });
  expect(await listed(db, "streak")).toEqual([]);
  await finish(db, timed("ann", 900));
  await finish(db, timed("bob", 800));
  expect(await pageOf(db, "time")).toMatchObject({
    playerCount: 1,
    entries: [{ userId: "ann", value: 900 }],
  });
  expect(await listed(db, "time", { guildId: null })).toEqual(["ann 100", "bob 800"]);
});

test("a large server is reset in steps, between which its boards are sound and others can play", async () => {
  const db = await testDatabase();
  const players = Array.from({ length: 120 }, (_, place): Outcome => {
    return {
      userId: `p${place}`,
      standings: [{ board: "time", keep: "lowest", value: place, periodic: false }],
    };
  });
  await finish(db, players);
  await setHidden(db, "home", "p1", true);

  const lengths = new Set<number>();
  async function look() {
    const { playerCount, entries } = await pageOf(db, "time", { pageSize: players.length });
    expect(entries).toHaveLength(playerCount);
    lengths.add(playerCount);
  }
  // A reader that only runs alongside could miss every step, so each step waits for a look too.
  const watched = db.withoutPlugins();
  vi.spyOn(watched, "transaction").mockImplementation(() =>
    Object.assign(db.transaction(), { execute: (step) => look().then(() => db.transaction().execute(step)) }),
  );

  let isDone = false;
  const reset = resetLeaderboards(watched, "home").finally(() => {
    isDone = true;
  });
  while (!isDone) {
    await look();
    await setImmediate();
  }
  await reset;

  expect([...lengths].filter((length) => length > 0 && length < players.length - 1)).not.toEqual([]);
  expect(await db.selectFrom("standings").select("scope").distinct().execute()).toEqual([
    { scope: "global" },
  ]);
  expect(await db.selectFrom("members").selectAll().execute()).toEqual([]);
  expect(await pageOf(db, "time", { guildId: null })).toMatchObject({ playerCount: players.length });
});

test("two connections that record at once lose nothing", async () => {
  const url = await freshDatabaseUrl();
  const [one, other] = [await testDatabase(url), await testDatabase(url)];
  const record = async (db: typeof one, own: string) => {
    for (let game = 0; game < 10; game++) await finish(db, timed(game % 2 ? own : "both", 100));
  };
  await Promise.all([record(one, "one"), record(other, "other")]);
  expect((await listed(one, "wins")).sort()).toEqual(["both 10", "one 5", "other 5"]);
  expect((await pageOf(one, "wins")).playerCount).toBe(3);
});

test("every page and rank of a long list agrees with sorting it, as it grows and players move", async () => {
  const db = await testDatabase();
  const players = 1024;
  const luck = fc.sample(fc.noBias(fc.nat(40)), { seed: 1, numRuns: players });
  const best = new Map<string, number>();
  // In the second round most of the list moves to the front.
  for (const [base, share] of [
    [1000, 1],
    [0, 0.9],
  ] as const) {
    const outcomes = luck.slice(0, share * players).map((extra, index): Outcome => {
      const [userId, value] = [`p${index}`, base + extra];
      best.delete(userId);
      best.set(userId, value);
      return { userId, standings: [{ board: "time", keep: "lowest", value, periodic: false }] };
    });
    await finish(db, outcomes, { guildId: null });

    const sorted = [...best].sort(([, one], [, other]) => one - other).map(([userId]) => userId);
    const pageSize = 93;
    for (let page = 0; page * pageSize < players; page++) {
      const expected = sorted.slice(page * pageSize, (page + 1) * pageSize);
      const found = await pageOf(db, "time", { guildId: null, page, pageSize, userId: expected[0] });
      expect(found.entries.map((entry) => entry.userId)).toEqual(expected);
      expect(found).toMatchObject({ playerCount: players, own: { rank: page * pageSize + 1 } });
    }
  }
  expect(await pageOf(db, "time", { guildId: null, page: 9999 })).toMatchObject({
    page: 102,
    pageCount: 103,
  });
});
