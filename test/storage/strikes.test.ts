import { expect, test } from "vitest";
import { seededRandom } from "../../src/games/random.ts";
import type { Database } from "../../src/storage/database.ts";
import {
  type PastResult,
  reachedOn,
  readPastResults,
  readUnruled,
} from "../../src/storage/leaderboards/recounting.ts";
import { beginErasure } from "../../src/storage/personal-data.ts";
import { rule } from "../../src/storage/rulings.ts";
import { joinServer, resetLeaderboards } from "../../src/storage/servers.ts";
import { expectSoundLists, finish, listed, streaking, testDatabase, utc, wednesday } from "./support.ts";

const member = { userId: "ann", guildId: "home" };

function strike(db: Database, gameId: string, counts = false, earlier: PastResult[] = []) {
  return db
    .transaction()
    .execute((trx) => rule(trx, utc, { ...member, game: "test", gameId, counts }, earlier));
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
    const results = await readPastResults(db, member, "test");
    for (const board of ["streak", "rating"]) {
      const value = reachedOn(board, results)?.value;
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
  const earlier = await readUnruled(db, member, "test");
  await finish(db, streaking("ann"));
  await strike(db, first, false, earlier);
  expect(await listed(db, "streak")).toEqual(["ann 2"]);
  await beginErasure(db, "ann", (notes) => notes);
  expect(await strike(db, second, false, earlier)).toBe(false);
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
