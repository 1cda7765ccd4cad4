import { sql } from "kysely";
import { expect, test } from "vitest";
import { migrations } from "../../migrations/index.ts";
import { dayMs } from "../../src/games/days.ts";
import { resetServer } from "../../src/services/admin/server-admin.ts";
import { hidePlayer, ruleOnResult } from "../../src/services/moderation/actions.ts";
import type { Database } from "../../src/storage/database.ts";
import { changeStandings } from "../../src/storage/leaderboards/changes.ts";
import { expectSoundLists } from "../storage/support.ts";
import { loseDaily, solveDaily } from "../support/daily.ts";
import { cellsOf, type, winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

/** Takes away what the migration adds, and runs it again. */
async function migrateAgain(db: Database): Promise<void> {
  await db.schema.dropTable("server_streaks").execute();
  await db.schema.dropIndex("servers_resetting").execute();
  await db.schema.alterTable("servers").dropColumn("is_resetting").execute();
  await db.schema.alterTable("members").dropColumn("joined_after").execute();
  for (const column of ["streak_name", "streak_day", "side"])
    await db.schema.alterTable("results").dropColumn(column).execute();
  await sql`create table uncounted
    (scope text, board text, period text, sort_key bigint, sequence bigint, change integer)`.execute(db);
  await db.transaction().execute((trx) => migrations["0012-what-counts"].up(trx));
  await db.schema.dropTable("uncounted").execute();
}

test("stored results get the streaks, sides and resets that new ones are saved with", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user({ canManageServer: true }), world.user()];
  const strike = async (won: Parameters<typeof gameIdOf>[0]) =>
    ruleOnResult(await ann.actor(), ann.id, gameIdOf(won), false);
  await winSolo(world, ann, { display: "text" });
  await resetServer(await ann.actor());
  await strike(await winSolo(world, ann, { display: "text" }));
  await winSolo(world, ann.in({ guild: "77" }), { board: "random", size: "medium", display: "text" });
  await strike(await solveDaily(world, ann));
  for (const play of [solveDaily, loseDaily]) {
    world.advance(dayMs);
    await play(world, ann);
  }
  const opened = await ann.press(await ann.command("casino", { display: "text" }), "Play with friends");
  const lobby = await ann.choose(opened, "4 players in pairs");
  await bob.press(lobby, "Join side A");
  const table = await ann.press(lobby, "Start");
  for (const player of [bob, ann])
    await player.press(await player.press(await player.press(table, "My hand"), /Leave/), /^Yes/);
  await world.tidy();

  const { db } = world;
  const read = async () => ({
    results: await db.selectFrom("results").selectAll().orderBy("sequence").execute(),
    streaks: await db.selectFrom("server_streaks").selectAll().orderBy("name").execute(),
    members: await db.selectFrom("members").selectAll().orderBy("user_id").orderBy("guild_id").execute(),
  });
  const before = await read();
  expect([before.streaks.length, before.results.at(-1)?.side]).toEqual([2, 0]);
  await migrateAgain(db);
  expect(await read()).toEqual(before);

  // An early version left no record of a reset.
  await db.deleteFrom("servers").execute();
  await migrateAgain(db);
  expect(await db.selectFrom("servers").select(["guild_id", "reset_after"]).execute()).toEqual([
    { guild_id: ann.guildId, reset_after: before.results[0].sequence },
  ]);
});

test("a win that was restored before the upgrade reaches the streak boards", async () => {
  const world = await startServices();
  const mod = await world.user({ canManageServer: true }).actor();
  const [first, second, hidden] = [world.user(), world.user(), world.user()];
  await solveDaily(world, second);
  world.advance(dayMs);
  const { db } = world;
  const streaks = db.selectFrom("standings").selectAll().where("board", "like", "%/streak/%");
  const read = () => streaks.orderBy("user_id").orderBy("scope").execute();
  const unrestored = await read();
  for (const player of [first, second, hidden]) {
    const board = await player.command("minesweeper daily", { display: "text" });
    await type(player, (await cellsOf(world, board)).covered.join(" "));
    await ruleOnResult(mod, player.id, gameIdOf(board), true);
  }
  await hidePlayer(mod, hidden.id, true);
  const restored = await read();
  expect(restored.filter(({ scope }) => scope === mod.guildId).map(({ value }) => value)).toEqual([1, 2, 1]);

  await db.transaction().execute((trx) => changeStandings(trx, { removed: restored, added: unrestored }));
  await migrateAgain(db);
  expect(await read()).toEqual(restored);
  await expectSoundLists(db);
});
