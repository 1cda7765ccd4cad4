import type Sqlite from "better-sqlite3";
import { expect, test, vi } from "vitest";
import { setHidden } from "../../src/storage/leaderboards/hiding.ts";
import { finish, pageOf, resetLeaderboards, streaking, testDatabase, timed } from "../storage/support.ts";
import { sqliteStatementPrototype } from "../support/database.ts";
import { winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";

/** The steps of SQLite's plan for every statement that the work runs. */
async function plansOf(work: () => Promise<unknown>): Promise<string[]> {
  const statement = sqliteStatementPrototype();
  const spies = [vi.spyOn(statement, "all"), vi.spyOn(statement, "run")];
  await work();
  const runs = spies.flatMap(({ mock }) =>
    mock.calls.map((parameters, call) => ({ parameters, ran: mock.contexts[call] as Sqlite.Statement })),
  );
  return runs.flatMap(({ parameters, ran }) =>
    ran.database
      .prepare<unknown[], { detail: string }>(`explain query plan ${ran.source}`)
      .all(...parameters)
      .map(({ detail }) => detail),
  );
}

test("results, pages, hiding and a reset find their rows by a key, however many others have played", async () => {
  const db = await testDatabase(":memory:");
  const steps = await plansOf(async () => {
    for (const guildId of ["home", "home", "away", null]) {
      const ann = { ...streaking("ann"), ...timed("ann", 900), ladder: "rating" };
      await finish(db, [ann, { userId: "bob", won: false, ladder: "rating" }], { guildId });
      await pageOf(db, "time", { guildId, userId: "ann" });
    }
    await setHidden(db, "home", "ann", true);
    await resetLeaderboards(db, "away");
  });

  expect(steps).toContainEqual(expect.stringMatching(/^SEARCH standings .*\(user_id=\?\)/));
  // The global scope has a row for everything that anyone has won, so a scope alone is no key.
  const walks = /^SCAN (standings|results|members|players|ratings|streaks)\b|\(scope=\?\)/;
  expect(steps.filter((step) => walks.test(step))).toEqual([]);
});

test("the overview and statistics never walk all of a server's results", async () => {
  const world = await startServices({ databaseUrl: ":memory:" });
  const [ann, bob] = [world.user(), world.user()];
  await winSolo(world, ann);
  const steps = await plansOf(async () => {
    await bob.command("leaderboard");
    for (const viewer of [ann, bob]) await viewer.command("stats", { user: ann });
  });

  expect(steps).toContainEqual(expect.stringMatching(/COVERING INDEX results_by_outcome/));
  expect(steps.filter((step) => /^SCAN results|results_by_server \(guild_id=\?\)/.test(step))).toEqual([]);
});
