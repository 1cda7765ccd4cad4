import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { sentences } from "../../src/i18n/index.ts";
import { freshDatabaseUrl, postgresServer } from "../support/database.ts";
import { until } from "../support/discord.ts";
import { play, startSolo } from "../support/live/boards.ts";
import { startLive } from "../support/live.ts";
import { type Relay, startRelay } from "../support/postgres-relay.ts";
import { startServices } from "../support/services.ts";
import { patientDiscord, startBot } from "./bot.ts";

// A wait for a connection runs out after two seconds, even in the middle of a request. These tests
// count the line and do not time it, so that a slow machine gives the same result.

const { problems } = sentences.en.common;
const crowdSize = 200;

async function relayedDatabase(): Promise<Relay> {
  const relay = await startRelay(await freshDatabaseUrl());
  onTestFinished(relay.close);
  return relay;
}

/** Gives the most that have waited for a connection since. */
function slowDown(relay: Relay): () => number {
  const { connect } = pg.Pool.prototype;
  let longest = 0;
  vi.spyOn(pg.Pool.prototype, "connect").mockImplementation(function (this: pg.Pool) {
    const connecting = connect.call(this);
    longest = Math.max(longest, this.waitingCount);
    return connecting;
  });
  relay.delayMs = 20;
  return () => longest;
}

describe.runIf(postgresServer)("when the database is what a crowd waits for", () => {
  test("chat holds back those who have not begun", async () => {
    const relay = await relayedDatabase();
    const discord = await patientDiscord();
    const { app } = await startBot(discord, { databaseUrl: relay.url });
    const crowd = Array.from({ length: crowdSize }, () => discord.user());
    const longestLine = slowDown(relay);

    const options = { size: "tiny", display: "text", private: true };
    await Promise.allSettled(crowd.map((user) => user.command("minesweeper start", options)));
    await until(() => app.dispatcher.admission.inFlight === 0);
    await discord.idle();

    const answers = crowd.flatMap((user) => user.received().slice(-1));
    expect(answers).toHaveLength(crowdSize);
    expect(answers.some(({ text }) => text !== problems.busy)).toBe(true);
    expect(longestLine()).toBeGreaterThan(0);
    expect(longestLine()).toBeLessThan(crowdSize / 2);
  });

  test("the live board does too, and plays every move", async () => {
    const relay = await relayedDatabase();
    const world = await startServices({ databaseUrl: relay.url });
    const live = await startLive(world);
    const pages = [];
    while (pages.length < crowdSize) {
      const page = await live.socket(world.user());
      await startSolo(page);
      pages.push(page);
    }
    const longestLine = slowDown(relay);

    await Promise.all(pages.map((page) => play(page, "flag", 3)));

    expect(pages.map((page) => page.shown.view.actions)).toEqual(pages.map(() => 1));
    expect(longestLine()).toBeGreaterThan(0);
    expect(longestLine()).toBeLessThan(crowdSize / 2);
  });
});
