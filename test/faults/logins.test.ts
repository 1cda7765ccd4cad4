import { expect, test } from "vitest";
import { loginDelayMs, spareLogins } from "../../src/bot/gateway/logins.ts";
import { freshDatabaseUrl } from "../support/database.ts";
import { until } from "../support/discord.ts";
import { loginTo, Mokki, startBotProcess } from "../support/process.ts";
import { patientDiscord, startBot } from "./bot.ts";

const dayMs = 86_400_000;

test.each([
  [1, 3],
  [4, 12],
])(
  "a day's crash loop on %i shards keeps its spare logins, and waits under %i minutes",
  (shardCount, minutes) => {
    let [remaining, longestMs] = [1000, 0];
    for (let time = 0; time < dayMs - 3_600_000; remaining -= shardCount) {
      const limit = { total: 1000, remaining, reset_after: dayMs - time, max_concurrency: 1 };
      const delayMs = loginDelayMs({ limit, needed: shardCount, shardCount }, 2000);
      longestMs = Math.max(longestMs, delayMs);
      time += 2000 + delayMs;
    }
    expect(remaining).toBeGreaterThanOrEqual(spareLogins);
    expect(longestMs).toBeLessThan(minutes * 60_000);
  },
);

test("with few logins left, one start is at once and the next waits, until it is stopped", async () => {
  const discord = await patientDiscord({ logins: 200 });
  const DATABASE_URL = await freshDatabaseUrl();
  await (await startBotProcess(discord, { DATABASE_URL })).stop("SIGKILL");
  const next = new Mokki(["start"], { settings: { ...loginTo(discord), DATABASE_URL } });
  await next.logged(/Only 199 of 1000 logins.*Waiting 8 min/);
  expect(await next.stop()).toMatchObject({ status: 0 });
  expect(discord.standIn.gateway.logins).toBe(1);
});

test("with none left, a start waits for more", async () => {
  const discord = await patientDiscord({ logins: 0, loginsResetMs: 1500 });
  await startBot(discord);
  expect(discord.standIn.gateway.loginLimit().remaining).toBe(999);
});

test("a running bot whose session is refused counts its logins too, which saves the token", async () => {
  const discord = await patientDiscord();
  const { logs } = await startBot(discord);
  discord.standIn.gateway.spendLogins(999);
  discord.standIn.gateway.invalidateSessions();
  await until(() => logs.some(({ msg }) => /Only 0 of 1000 logins/.test(msg)));
  expect(discord.standIn.world.settings.token).toBe(discord.token);
  expect(discord.violations).toEqual([]);
});
