import { expect, onTestFinished, test } from "vitest";
import { claimShards } from "../../src/storage/engine/claim.ts";
import { testDatabase } from "../storage/support.ts";
import { freshDatabaseUrl } from "../support/database.ts";
import { loginTo, Mokki, startBotProcess } from "../support/process.ts";
import { patientDiscord, startBot } from "./bot.ts";

test("a second copy is refused before it logs in, and a start just after a kill is not", async () => {
  const discord = await patientDiscord();
  const DATABASE_URL = await freshDatabaseUrl();
  const first = await startBotProcess(discord, { DATABASE_URL });
  const second = await new Mokki(["start"], { settings: { ...loginTo(discord), DATABASE_URL } }).exit;
  expect(second).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^mokki: Another Mökki is already/),
  });
  expect(discord.standIn.gateway.logins).toBe(1);

  first.child.kill("SIGKILL");
  await startBotProcess(discord, { DATABASE_URL });
});

const ofFour = (...ids: number[]) => ({ count: 4, ids });

test("processes may share a database, but no shard", async () => {
  const url = await freshDatabaseUrl();
  await testDatabase(url);
  const release = await claimShards(url, ofFour(0, 1));
  for (const shards of [ofFour(2), "none"] as const) onTestFinished(await claimShards(url, shards));
  for (const shards of [ofFour(3, 1), "all"] as const)
    await expect(claimShards(url, shards)).rejects.toThrow(/already running/);
  await release();
  onTestFinished(await claimShards(url, ofFour(1, 3)));
});

test("shard 0 of 2 has the servers of shard 2 of 4, so processes must agree on SHARD_COUNT", async () => {
  const url = await freshDatabaseUrl();
  await testDatabase(url);
  const release = await claimShards(url, { count: 2, ids: [0] });
  await expect(claimShards(url, ofFour(2))).rejects.toThrow(/another SHARD_COUNT/);
  await release();
  for (const started of await Promise.all([2, 3].map((id) => claimShards(url, ofFour(id)))))
    onTestFinished(started);
});

test("a copy with a database of its own shows in the log, once", async () => {
  const discord = await patientDiscord();
  const bots = [await startBot(discord), await startBot(discord)];
  for (let count = 0; count < 7; count++) {
    // The stand-in rejects the action if it sees the slower answer in time.
    await discord
      .user()
      .command("help")
      .catch(() => null);
    for (const { app } of bots) await app.dispatcher.idle();
  }
  const alarms = bots.map(({ logs }) => logs.filter(({ msg }) => /40060.*Another copy/.test(msg)).length);
  expect(Math.max(...alarms)).toBe(1);
});
