import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { eraseData } from "../../src/services/privacy/index.ts";
import { readStatistics, readWins } from "../../src/services/stats/index.ts";
import { resultsInOneStep } from "../../src/storage/stats/subject.ts";
import { copyGame } from "../support/copies.ts";
import { flagAll, fourMines, startDrawn, tap, winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

test("statistics that are read in several steps count every result once", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user(), world.user()];
  const count = resultsInOneStep + 500;
  await copyGame(world.db, gameIdOf(await winSolo(world, ann.in({ dm: true }))), { count, apartMs: 1000 });
  await winSolo(world, ann, {}, 500_000);
  const rows = await world.db.selectFrom("results").selectAll().orderBy("sequence").execute();
  const times = rows.map(({ duration_ms }) => Number(duration_ms));
  const kind = { game: "minesweeper", category: "small" };
  const timesFor = async (user: typeof ann, order: "fastest" | "latest") =>
    (await readWins(await user.actor(), ann.id, kind, { order, count: 30 })).map(
      ({ durationMs }) => durationMs,
    );

  expect((await readStatistics(await ann.actor(), ann.id)).tallies).toEqual([
    { ...kind, games: count + 2, wins: count + 2, assistedWins: 0, uncountedWins: 0 },
  ]);
  expect(await timesFor(ann, "latest")).toEqual(times.slice(-30));
  expect(await timesFor(ann, "fastest")).toEqual(times.toSorted((a, b) => a - b).slice(0, 30));
  expect(await timesFor(bob, "fastest")).toEqual([500_000]);
});

test("another player sees a streak of this server's wins, before and after a win elsewhere", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user(), world.user()];
  const streaks = async () => [...(await readStatistics(await bob.actor(), ann.id)).streaks.values()];
  const first = gameIdOf(await winSolo(world, ann));
  await winSolo(world, ann);
  expect(await streaks()).toEqual([{ current: 2, best: 2 }]);
  await winSolo(world, ann.in({ dm: true }));
  expect(await streaks()).toEqual([{ current: 2, best: 2 }]);
  await copyGame(world.db, first, { count: resultsInOneStep, apartMs: 1000 });
  expect(await streaks()).toEqual([{ current: resultsInOneStep + 2, best: resultsInOneStep + 2 }]);
});

test("a finished daily is found behind a day's thousand games", async () => {
  const world = await startServices();
  const ann = world.user();
  await copyGame(world.db, gameIdOf(await winSolo(world, ann)), { count: 1100, apartMs: 1 });
  const daily = await flagAll(world, ann, await ann.command("minesweeper daily"));
  expect(gameIdOf(await ann.command("minesweeper daily"))).toBe(gameIdOf(daily));
});

describe("the cap on co-op games", () => {
  async function atCap() {
    const world = await startServices();
    const [ann, bob] = [world.user(), world.user()];
    const won = await tap(ann, await startDrawn(world, ann, ".*.", {}, "coop"), "A1", "C1");
    const games = [];
    for (let count = 0; count < 10; count++) {
      games.push(await startDrawn(world, ann, fourMines, {}, "coop"));
      world.advance(1000);
    }
    return { world, ann, bob, won, games };
  }

  test("refuses an eleventh, and its button ends the quietest from anywhere, once", async () => {
    const { world, ann, bob, won, games } = await atCap();
    await tap(bob, games[0], "A1");
    expect((await ann.press(won, "Play again")).text).toContain("10 co-op games");
    const away = ann.in({ guild: "77" });
    const refused = await away.command("minesweeper coop");
    expect(refused).toMatchObject({ private: true, text: expect.stringContaining("10 co-op games") });

    await bob.press(refused, "End the quietest game");
    expect((await world.row(games[1])).status).toBe("playing");
    for (const _ of [1, 2])
      expect((await away.press(refused, "End the quietest game")).text).toContain("can now start");

    const rows = await Promise.all(games.map(world.row));
    expect(rows.flatMap(({ status }, at) => (status === "finished" ? [at] : []))).toEqual([1]);
    expect((await away.command("minesweeper coop")).private).toBe(false);
  });

  test("counts neither against races nor against those who only join", async () => {
    const { ann, bob, games } = await atCap();
    for (const game of games) await tap(bob, game, "A1");
    expect((await bob.command("minesweeper coop")).private).toBe(false);
    expect((await ann.command("minesweeper race")).private).toBe(false);
  });

  test("keeps offering to someone who had more before there was a cap", async () => {
    const { world, ann, games } = await atCap();
    await copyGame(world.db, gameIdOf(games[0]), { count: 1, apartMs: 1 });
    const again = await ann.press(await ann.command("minesweeper coop"), "End the quietest game");
    expect((await ann.press(again, "End the quietest game")).text).toContain("can now start");
  });
});

test("tallies of one server, or during an erasure, count each shown result once though many ended together", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user(), world.user()];
  await winSolo(world, ann);
  await sql`with recursive numbers(n) as (select 0 union all select n + 1 from numbers where n < 11999)
    insert into results (game_id, user_id, guild_id, sequence, game, category, finished_at, won, assisted, held,
      time_record, score_record, streak_record, server_record, pair_limited)
    select 'old-' || n, ${ann.id}, case when n % 4 = 0 then null else ${ann.guildId} end, -n, 'minesweeper', 'large',
      n / 1500, n % 2, 0, 0, 0, 0, 0, 0, 0 from numbers`.execute(world.db);

  expect((await readStatistics(await bob.actor(), ann.id)).tallies).toMatchObject([
    { category: "small", games: 1 },
    { category: "large", games: 9000, wins: 6000 },
  ]);

  await eraseData(await ann.actor());
  await winSolo(world, ann);
  expect((await readStatistics(await ann.actor(), ann.id)).tallies).toMatchObject([{ games: 1 }]);
});

test("tallies that are counted in several steps keep their kinds and outcomes apart", async () => {
  const world = await startServices();
  const ann = world.user();
  await winSolo(world, ann);
  await sql`with recursive numbers(n) as (select 0 union all select n + 1 from numbers where n < 23999)
    insert into results (game_id, user_id, sequence, game, category, finished_at, won, assisted, held,
      time_record, score_record, streak_record, server_record, pair_limited)
    select 'old-' || n, ${ann.id}, -n, 'minesweeper', case when n % 4 = 0 then 'tiny' else 'large' end, 0,
      case when n % 3 = 0 then 0 else 1 end, case when n % 6 = 1 then 1 else 0 end, case when n = 1 then 1 else 0 end,
      0, 0, 0, 0, 0 from numbers`.execute(world.db);

  expect((await readStatistics(await ann.actor(), ann.id)).tallies).toMatchObject([
    { category: "small", games: 1 },
    { category: "tiny", games: 6000, wins: 4000, assistedWins: 0, uncountedWins: 0 },
    { category: "large", games: 18_000, wins: 12_000, assistedWins: 3999, uncountedWins: 1 },
  ]);
});
