import { sql } from "kysely";
import { expect, test } from "vitest";
import { migrations } from "../../migrations/index.ts";
import { seededRandom } from "../../src/games/random.ts";
import { isPostgres } from "../../src/storage/engine/postgres.ts";
import { setHidden } from "../../src/storage/leaderboards/hiding.ts";
import {
  expectSoundLists,
  finish,
  listed,
  type Outcome,
  pageOf,
  resetLeaderboards,
  streaking,
  testDatabase,
  timed,
} from "../storage/support.ts";
import { freshDatabaseUrl } from "../support/database.ts";

function scoring(userId: string, value: number): Outcome {
  return { userId, standings: [{ board: "score", keep: "highest", value, periodic: false }] };
}

test("ranks are exact throughout, while two processes record, hide and reset at once", async () => {
  const url = await freshDatabaseUrl();
  const [one, other] = [await testDatabase(url), await testDatabase(url)];
  const crowd = 50;
  await finish(
    one,
    Array.from({ length: crowd }, (_, index) => scoring(`p${index}`, index)),
  );
  const work = async (db: typeof one, seed: string) => {
    const random = seededRandom(seed);
    for (let step = 0; step < 25; step++) {
      const userId = `p${crowd - 10 + random.below(40)}`;
      const guildId = random.below(2) ? "home" : "away";
      const jobs = [
        () => setHidden(db, random.below(2) ? guildId : null, userId, random.below(3) === 0),
        () => resetLeaderboards(db, "away"),
      ];
      await finish(db, { ...scoring(userId, random.below(2 * crowd)), ...streaking(userId) }, { guildId });
      await jobs[random.below(jobs.length)]();
      if (step % 5 > 0) continue;
      const { entries, playerCount, own } = await pageOf(db, "score", {
        guildId: null,
        userId,
        pageSize: 1000,
      });
      expect(entries).toHaveLength(playerCount);
      if (own !== "hidden") expect(entries[Number(own?.rank) - 1].userId).toBe(userId);
    }
  };
  await Promise.all([work(one, "a"), work(one, "b"), work(other, "c"), work(other, "d")]);
  await expectSoundLists(one);

  await resetLeaderboards(one, "home");
  await expectSoundLists(one);
  expect(await one.selectFrom("standings").selectAll().where("scope", "=", "home").execute()).toEqual([]);
});

test("after the migration, a tie still goes to the result that was stored before it", async () => {
  const db = await testDatabase();
  await finish(db, [timed("ann", 200), timed("bob", 100)]);
  if (isPostgres(db)) {
    await sql`drop sequence result_numbers`.execute(db);
    await db.insertInto("counters").values({ name: "results", value: 2 }).execute();
  }
  await db.transaction().execute((trx) => migrations["0003-uncounted"].up(trx));

  await finish(db, timed("cai", 100));
  expect(await listed(db, "time")).toEqual(["bob 100", "cai 100", "ann 200"]);
  await expectSoundLists(db);
});
