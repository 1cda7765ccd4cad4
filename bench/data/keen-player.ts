import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { resetServer } from "../../src/services/admin/server-admin.ts";
import { ruleOnResult } from "../../src/services/moderation/actions.ts";
import { readPlayerRecord } from "../../src/services/moderation/reading.ts";
import type { Bookmark } from "../../src/services/privacy/data-files.ts";
import { eraseData, exportData } from "../../src/services/privacy/index.ts";
import { readBacklog } from "../../src/storage/achievements/index.ts";
import { type Database, sqliteCache, withoutTimeouts } from "../../src/storage/database.ts";
import { isPostgres } from "../../src/storage/engine/postgres.ts";
import { drawResultNumbers } from "../../src/storage/leaderboards/result-numbers.ts";
import { copyGame } from "../../test/support/copies.ts";
import type { Player } from "../../test/support/services/player.ts";
import { target } from "../figures.ts";
import { sized } from "../size.ts";
import { bystanderOn } from "./bystander.ts";
import { type Stage, winMedium } from "./stage.ts";

const copiesAtOnce = sized(5000, 50);
const longestStatsMs = 300;

async function seed(db: Database, id: string, games: number): Promise<void> {
  const onSqlite = (pragma: string): Promise<unknown> | null =>
    isPostgres(db) ? null : sql.raw(`pragma ${pragma}`).execute(db);
  await onSqlite("cache_size = -100000");
  for (let after = 0; after < games; after += copiesAtOnce)
    await db
      .transaction()
      .execute((trx) => copyGame(trx, id, { count: copiesAtOnce, apartMs: 120_000, after }));
  await onSqlite(sqliteCache);
  await onSqlite("wal_checkpoint(truncate)");
  // Years of games were written in a minute, and tidying up after that is no work of the player's.
  if (isPostgres(db)) for (const chore of ["vacuum analyze", "checkpoint"]) await sql.raw(chore).execute(db);
}

/** A screen that is not the one expected would make its time meaningless. */
async function expectScreen(screen: Promise<{ text: string }>, words: string): Promise<void> {
  const { text } = await screen;
  if (!text.includes(words)) throw new Error(`Expected "${words}" in: ${text}`);
}

async function download(player: Player, forMs: number): Promise<string> {
  const until = performance.now() + forMs;
  // A full part holds some 70,000 games, and cannot be cut short.
  const uploadLimit = (Number.isFinite(forMs) ? 1 : 10) * 2 ** 20;
  const sizes: string[] = [];
  let next: Bookmark | null | undefined;
  while (next !== null && performance.now() < until) {
    const file = await exportData(await player.actor(), uploadLimit, next);
    if (file.data.length > uploadLimit) throw new Error("A part is over the limit");
    sizes.push((file.data.length / 1e6).toFixed(1));
    next = file.next;
  }
  return `${sizes.join(" + ")} MB${next ? ", and more to come" : ""}`;
}

/** Everything that reads or removes all of one player's games, each a medium win. */
export async function measureKeenPlayer(stage: Stage, games: number, forMs: number): Promise<boolean> {
  const { db, upkeep } = stage.backend;
  const [keen, onlooker] = [stage.newPlayer(), stage.newPlayer()];
  // The copies are numbered backwards from this win.
  await db.transaction().execute(async (trx) => (await drawResultNumbers(trx, games))());
  const id = await winMedium(stage, keen);
  await upkeep.run();
  // The first picture of each kind makes its sprites, which the bot does as it starts.
  const stats = await keen.command("stats");
  for (const game of ["minesweeper", "casino"]) await onlooker.command("puzzle", { game });
  const moderator = onlooker.in({ canTimeOutMembers: true });
  // Storing the copies can take longer than the bot lets a query run.
  await (isPostgres(db)
    ? withoutTimeouts(stage.url, "TEST_DATABASE_URL", (db) => seed(db, id, games))
    : seed(db, id, games));
  const beside = await bystanderOn(stage);
  const results = db
    .selectFrom("results")
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .where("user_id", "=", keen.id);
  const left = async (): Promise<number> => (await results.executeTakeFirstOrThrow()).count;

  let statsMs = 0;
  const met = [
    await beside("nothing, for comparison", () => sleep(sized(1000, 10))),
    await beside("/stats", async () => {
      const began = performance.now();
      await expectScreen(keen.command("stats"), (games + 1).toLocaleString("en"));
      statsMs = performance.now() - began;
    }),
    target(
      `their own wait for it is ${statsMs.toFixed(0)} ms (at most ${longestStatsMs})`,
      statsMs <= longestStatsMs,
    ),
    await beside("another's /stats of them", () =>
      expectScreen(onlooker.command("stats", { user: keen }), keen.name),
    ),
    await beside("/leaderboard of each game", async () => {
      await expectScreen(keen.command("leaderboard", { size: "medium" }), keen.name);
      await expectScreen(keen.command("leaderboard", { game: "casino" }), "Kasino");
    }),
    await beside("/history and its next page", async () => {
      await expectScreen(keen.press(await keen.command("history"), /Older/), "Medium");
    }),
    await beside("their achievements", () => expectScreen(keen.press(stats, /Achievements/), keen.name)),
    await beside("a moderator's look at them", async () =>
      readPlayerRecord(await moderator.actor(), keen.id),
    ),
    await beside("striking a win", async () => ruleOnResult(await moderator.actor(), keen.id, id, false)),
    await beside("another's /stats of them, now that their streaks must be worked out", () =>
      expectScreen(onlooker.command("stats", { user: keen }), keen.name),
    ),
    await beside("a whole game and its win", async () => void (await winMedium(stage, keen))),
    await beside("the same after a reset of the server", async () => {
      await resetServer({ ...(await moderator.actor()), canManageServer: true });
      await winMedium(stage, keen);
    }),
    await beside("/puzzle in each game", async () => {
      for (const game of ["minesweeper", "casino"])
        await expectScreen(keen.command("puzzle", { game }), "Puzzle 1");
    }),
    await beside("searching old results for achievements", async () => {
      // The strike has asked for it, as an upgrade does.
      await upkeep.run(forMs);
      const place = await readBacklog(db, keen.id);
      const done = await results
        .where("finished_at", "<=", place?.finished_at ?? Number.MAX_SAFE_INTEGER)
        .execute();
      return `${done[0]?.count} results`;
    }),
    await beside("the daily", () =>
      expectScreen(keen.command("minesweeper daily", { display: "text" }), "Daily"),
    ),
    await beside("Download my data", () => download(keen, forMs)),
    await beside("Delete my data, to its answer", async () => eraseData(await keen.actor())),
    await beside("a win as a new player", async () => {
      await winMedium(stage, keen);
      await expectScreen(keen.command("stats"), "1 game");
    }),
  ];
  const before = await left();
  met.push(await beside("removing the rows", () => upkeep.run(forMs)));
  const after = await left();
  console.log(`        ${before - after} games went in that time, and ${after - 1} are left`);
  return met.every(Boolean);
}
