import { expect, onTestFinished, test } from "vitest";
import { shardedSweepLagMs } from "../../src/app.ts";
import { type Database, openDatabase } from "../../src/storage/database.ts";
import { readMoves } from "../../src/storage/games/archives.ts";
import { freshDatabaseUrl } from "../support/database.ts";
import { serverOnShard } from "../support/discord.ts";
import { startBotProcess } from "../support/process.ts";
import { patientDiscord, startBot } from "./bot.ts";
import { Flagger, flagsOn, mostFlags } from "./flagger.ts";

async function expectOneTimeOut(db: Database, gameId: string): Promise<void> {
  const moves = await readMoves(db, gameId);
  expect(moves.filter(({ move }) => move.includes("time-out"))).toHaveLength(1);
  expect(
    await db.selectFrom("results").select("game_id").where("game_id", "=", gameId).execute(),
  ).toHaveLength(1);
}

const timed = { size: "large", "time-limit": 3600, display: "text" };

test("left alone, one process opens as many shards as Discord asks for", async () => {
  const discord = await patientDiscord({ shards: 2 });
  const { app } = await startBot(discord);
  expect(app.connectedShards()).toBe(2);
  for (const shard of [0, 1]) {
    const player = await Flagger.start(discord, discord.user({ guild: serverOnShard(shard) }));
    expect(flagsOn(await player.flag(3))).toEqual([3]);
  }
});

test("two processes take clicks for one game at once, and either settles a deadline", async () => {
  const discord = await patientDiscord();
  const DATABASE_URL = await freshDatabaseUrl();
  const bots = await Promise.all(
    ["0", "1"].map((SHARD_IDS) => startBotProcess(discord, { DATABASE_URL, SHARD_COUNT: "2", SHARD_IDS })),
  );
  const db = await openDatabase(DATABASE_URL);
  onTestFinished(() => db.destroy());
  const here = await Flagger.start(discord, discord.user({ guild: serverOnShard(0) }));
  const there = await here.alsoIn(serverOnShard(1));

  // Each pair of cells is pressed from both sides, in opposite orders.
  const cells = Array.from({ length: mostFlags }, (_, cell) => cell);
  for (const cell of cells) await Promise.all([here.flag(cell), there.flag(cell ^ 1)]);
  expect((await here.saved(db)).sort((a, b) => a - b)).toEqual(cells);
  expect([here.shown, there.shown]).toEqual([cells, cells]);

  const player = discord.user({ guild: serverOnShard(1) });
  await player.command("minesweeper start", timed);
  const board = await player.command("minesweeper move", { moves: "h8" });
  const overdue = db.updateTable("games").set({ deadline_at: 1 }).where("deadline_at", "is not", null);
  const { id } = await overdue.returning("id").executeTakeFirstOrThrow();
  await discord.changed(board, ({ text }) => text.includes("Game over"));

  for (const bot of bots) expect(await bot.stop()).toMatchObject({ status: 0, stderr: "" });
  await expectOneTimeOut(db, id);
  expect(bots.flatMap(({ logs }) => logs).filter(({ level }) => level > 30)).toEqual([]);
});

test("each deadline fires once when two bots reach for it in the same instant", async () => {
  const discord = await patientDiscord();
  let skipped = 0;
  const shared = { databaseUrl: await freshDatabaseUrl(), now: () => Date.now() + skipped };
  const first = await startBot(discord, { ...shared, shards: { count: 2, ids: [0] } });
  const second = await startBot(discord, { ...shared, shards: { count: 2, ids: [1] } });
  for (const shard of [0, 1, 0, 1, 0, 1]) {
    const player = discord.user({ guild: serverOnShard(shard) });
    await player.command("minesweeper start", timed);
    await player.command("minesweeper move", { moves: "h8" });
  }

  skipped = timed["time-limit"] * 1000 + shardedSweepLagMs;
  await Promise.all([first.app.sweep(), second.app.sweep()]);

  const games = await first.db.selectFrom("games").select("id").execute();
  expect(games).toHaveLength(6);
  for (const { id } of games) await expectOneTimeOut(first.db, id);
  expect([...first.logs, ...second.logs]).toEqual([]);
});
