import { pino } from "pino";
import { expect, test } from "vitest";
import { Lateness } from "../../src/bot/gateway/lateness.ts";
import { startAppOn } from "../support/app.ts";
import { freshDatabaseUrl } from "../support/database.ts";
import { until } from "../support/discord.ts";
import { noon } from "../support/world.ts";
import { patientDiscord, startBot } from "./bot.ts";
import { Flagger, flagsOn } from "./flagger.ts";

/** A player with one flag laid, on a bot whose clock is `skewMs` ahead of Discord's. */
async function playing(skewMs: number) {
  let time = noon;
  const outcomes: string[] = [];
  const discord = await patientDiscord({ now: () => time });
  const bot = await startBot(discord, { now: () => time + skewMs, observe: (it) => outcomes.push(it) });
  const player = await Flagger.start(discord);
  time += 500;
  expect(await player.flag(3)).toMatchObject({ kind: "update", deferred: false });
  time += 500;
  const pass = (ms: number): void => {
    time += ms;
    if (ms >= 3000) discord.standIn.interactions.abandonAll();
  };
  return { ...bot, discord, player, outcomes, pass };
}

test.each([60_000, -60_000])(
  "with the clock %i ms off, a 6 s outage loses only its early click",
  async (skew) => {
    const { discord, db, player, logs, pass } = await playing(skew);
    const { gateway } = discord.standIn;
    const end = gateway.outage();
    const dead = player.flag(4);
    await until(() => gateway.turnedAway > 0);
    pass(6000);
    const fresh = player.flag(5);
    end();

    expect((await dead).kind).toBe("failed");
    expect(await fresh).toMatchObject({ kind: "update", deferred: false });
    expect(await player.saved(db)).toEqual([3, 5]);
    expect(discord.violations).toEqual([]);
    expect(logs.map(({ msg }) => msg)).toEqual(["Reconnecting to the gateway"]);
  },
);

test("a click that is held up on an open connection is played only if Discord still takes an answer", async () => {
  const { discord, db, player, outcomes, pass } = await playing(60_000);
  for (const [cell, delayMs] of [
    [4, 6000],
    [5, 2500],
  ]) {
    const release = discord.standIn.gateway.stall();
    const answer = player.flag(cell);
    await until(() => discord.standIn.interactions.unanswered === 1);
    pass(delayMs);
    release();
    await answer;
    await until(() => outcomes.includes("late"));
  }
  expect(await player.flag(6)).toMatchObject({ deferred: false });
  expect(await player.saved(db)).toEqual([3, 5, 6]);
});

test("ids that only count, in steps of any size, defer nothing", async () => {
  let [count, time] = [Date.UTC(2015, 0, 2), noon];
  const discord = await patientDiscord({ now: () => count });
  await startBot(discord, { now: () => time });
  const player = await Flagger.start(discord);
  for (const cell of [3, 4]) {
    count += 10;
    time += 2500;
    expect(await player.flag(cell)).toMatchObject({ kind: "update", deferred: false });
  }
});

test("a click that waits for the second shard to start is not played", async () => {
  let time = noon;
  const discord = await patientDiscord({ shards: 2, now: () => time });
  const options = {
    databaseUrl: await freshDatabaseUrl(),
    logger: pino({ level: "silent" }),
    now: () => time,
  };
  const first = await startAppOn(discord, options);
  const player = await Flagger.start(discord, discord.user({ dm: true }));
  await first.stop();

  const release = discord.standIn.gateway.stall(1);
  const starting = startBot(discord, options);
  await until(() => discord.standIn.gateway.connections === 2);
  const dead = player.flag(3);
  await until(() => discord.standIn.interactions.unanswered === 1);
  await discord.standIn.gateway.delivered();
  time += 5000;
  discord.standIn.interactions.abandonAll();
  release();
  const { db } = await starting;

  expect((await dead).kind).toBe("failed");
  expect(flagsOn(await player.flag(4))).toEqual([4]);
  expect(await player.saved(db)).toEqual([4]);
  expect(discord.violations).toEqual([]);
});

test.each<[string, (turn: number) => number, number]>([
  ["stands still", () => 0, 0],
  ["only counts", (turn) => turn, 0],
  ["drifts", (turn) => turn * 9990, 0],
  ["crawls", (turn) => turn * 100, 1],
  ["is set back", (turn) => turn * 10_000 - (turn > 500 ? 60_000 : 0), 1],
])("if the ids' clock %s, nothing fresh is dropped", (_how, madeAt, deferrals) => {
  const lateness = new Lateness();
  let suspected = 0;
  for (let turn = 0; turn < 1000; turn++) {
    const verdict = lateness.judge(madeAt(turn), turn * 10_000, turn % 7 === 6 ? 500 : null);
    expect(verdict.isDead).toBe(false);
    if (verdict.delayMs < 1000) continue;
    suspected++;
    verdict.provedInTime();
  }
  expect(suspected).toBe(deferrals);
});

test("a replay is suspect when there is nothing to time it by", () => {
  const lateness = new Lateness();
  expect(lateness.judge(0, 0, 500)).toMatchObject({ delayMs: 3000, isDead: false });
  expect(lateness.judge(0, 1000, null).delayMs).toBe(0);
  expect(lateness.judge(0, 9000, 6000)).toMatchObject({ delayMs: 6000, isDead: false });
});
