import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Kysely, sql } from "kysely";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { sentences } from "../../src/i18n/index.ts";
import { tradeLink } from "../../src/services/sign-in/index.ts";
import { postgresDialect } from "../../src/storage/engine/postgres.ts";
import { closeCodes } from "../../src/web/protocol/close-codes.ts";
import { testRelay } from "../storage/support.ts";
import { openEveryConnection, postgresServer } from "../support/database.ts";
import { until } from "../support/discord.ts";
import { click, play, startSolo } from "../support/live/boards.ts";
import { PageSocket, secretOf, startLive } from "../support/live.ts";
import type { Relay } from "../support/postgres-relay.ts";
import { startServices } from "../support/services.ts";
import { startWorld } from "../support/world.ts";
import { patientDiscord, startBot } from "./bot.ts";

const { problems } = sentences.en.common;

/** Gives the most that have waited for a connection since. A long line shows sooner than its time-outs. */
function slowDown(relay: Relay): () => number {
  const { connect } = pg.Pool.prototype;
  const lengths: number[] = [];
  vi.spyOn(pg.Pool.prototype, "connect").mockImplementation(function (this: pg.Pool) {
    lengths.push(this.waitingCount);
    return connect.call(this);
  });
  relay.delayMs = 20;
  return () => lengths.reduce((longest, length) => Math.max(longest, length));
}

/** From the next reply on, by when a crowd has joined the line. */
function stallOnce(relay: Relay): void {
  let stall: Promise<void> | undefined;
  relay.interfere = () => (stall ??= sleep(1000));
}

async function openPages(count: number, firstReadMs: number) {
  const relay = await testRelay();
  const world = await startServices({ databaseUrl: relay.url });
  const live = await startLive(world, { limits: { firstReadMs } });
  const pages: PageSocket[] = [];
  while (pages.length < count) {
    const page = await live.socket(world.user());
    await startSolo(page);
    pages.push(page);
  }
  await openEveryConnection(world.db);
  return { relay, world, pages };
}

describe.runIf(postgresServer)("when the database is what a crowd waits for", () => {
  test("chat gives each a board or says that it is busy", async () => {
    const relay = await testRelay();
    const discord = await patientDiscord();
    const { app, db } = await startBot(discord, { databaseUrl: relay.url });
    await openEveryConnection(db);
    const crowd = Array.from({ length: 200 }, () => discord.user());
    const longestLine = slowDown(relay);

    const options = { size: "tiny", display: "text", private: true };
    await Promise.allSettled(crowd.map((user) => user.command("minesweeper start", options)));
    await until(() => app.dispatcher.backpressure.inFlight === 0);
    await discord.idle();

    const served = crowd.filter((user) => user.received().at(-1)?.text !== problems.busy);
    const seats = await db.selectFrom("seats").select("user_id").orderBy("user_id").execute();
    expect(seats.map(({ user_id }) => user_id)).toEqual(served.map(({ id }) => id));
    expect(served.length).toBeGreaterThan(0);
    expect(longestLine()).toBeLessThan(100);
  });

  test("pages take turns, to play and to sign in", async () => {
    const { relay, pages } = await openPages(150, 60_000);
    const longestLine = slowDown(relay);

    await Promise.all(pages.map((page) => play(page, "flag", 3)));
    await Promise.all(pages.map((page) => page.reconnect()));

    expect(pages.map((page) => page.shown.view.actions)).toEqual(pages.map(() => 1));
    expect(longestLine()).toBeLessThan(60);
  });

  test("a page whose turn comes too late is told to try again, with nothing played", async () => {
    const { relay, world, pages } = await openPages(30, 300);
    stallOnce(relay);
    const sent = pages.map((page) => click(page, "flag", 3));

    const fates = await Promise.allSettled(pages.map((page, at) => page.answerTo(sent[at])));

    const turnedAway = pages.filter((_, at) => fates[at].status === "rejected");
    expect(await turnedAway[0].closed).toBe(closeCodes.noDatabase);
    expect(await world.db.selectFrom("moves").selectAll().execute()).toHaveLength(30 - turnedAway.length);
  });

  test("the last click of a tab that has closed is played, however late its turn comes", async () => {
    const { relay, world, pages } = await openPages(150, 300);
    const longestLine = slowDown(relay);
    const saved = new Set<string>();
    vi.spyOn(world.backend.host.subscriptions, "saved").mockImplementation((id) => void saved.add(id));
    stallOnce(relay);

    for (const page of pages) {
      click(page, "flag", 3);
      page.socket.close();
    }

    await until(() => saved.size === pages.length);
    expect(await world.db.selectFrom("moves").selectAll().execute()).toHaveLength(pages.length);
    expect(longestLine()).toBeLessThan(60);
  });

  test("after a start, the games on the clock are checked a few at a time", async () => {
    const relay = await testRelay();
    const world = await startWorld({ databaseUrl: relay.url });
    for (let table = 0; table < 50; table++) {
      const opponent = world.user();
      await opponent.press(await world.user().command("casino", { opponent, display: "text" }), "Join");
    }
    await world.restart();
    await openEveryConnection(world.db);
    const longestLine = slowDown(relay);

    await world.jump(5000);
    await world.app.sweep();
    await world.app.dispatcher.idle();

    expect(longestLine()).toBeLessThan(20);
  });
});

test("a link that waited too long for its turn is not spent", async () => {
  const world = await startServices();
  const live = await startLive(world, { limits: { firstReadMs: 0 } });
  const link = secretOf(await live.link(world.user()));

  await expect(new PageSocket(live.url).signIn({ link })).rejects.toThrow(`${closeCodes.noDatabase}`);

  expect(await tradeLink(world.backend, link)).not.toBeNull();
});

test("a server that never answers is given up by the connection's limit, before the pool's", async () => {
  const silent = createServer((socket) => socket.on("error", () => {}).resume()).listen(0, "127.0.0.1");
  await once(silent, "listening");
  onTestFinished(() => void silent.close());
  const url = `postgres://mokki@127.0.0.1:${(silent.address() as AddressInfo).port}/mokki`;
  const db = new Kysely({ dialect: postgresDialect(url, { noTimeout: false }) });

  await expect(sql`select 1`.execute(db).finally(() => db.destroy())).rejects.toThrow("timeout expired");
});
