import { startRelay } from "../test/support/postgres-relay.ts";
import { inArena } from "./load/arena.ts";
import { mokki } from "./load/contestants.ts";
import { costs } from "./postgres/costs.ts";
import { canFindServer, withServer } from "./postgres/server.ts";
import { eightAgainstOne, roundTrips, winsAtOnce } from "./postgres/waits.ts";
import { gatherWinners } from "./postgres/winners.ts";
import { sized } from "./size.ts";

export async function run(): Promise<boolean> {
  if (process.platform !== "linux" || !canFindServer()) {
    console.error(
      "This needs Linux, and either PostgreSQL installed or a throwaway server in TEST_DATABASE_URL.",
    );
    return false;
  }
  return withServer(async (server) => {
    const relay = await startRelay(server.url);
    const setting = { postgres: { url: server.url, contestantsUrl: relay.url }, latencyMs: 0 };
    return inArena(mokki, setting, async (arena) => {
      const winners = gatherWinners(arena, sized(30, 2));
      const met = await roundTrips(arena, relay, winners);
      console.log("\n-- costs, with no delay --");
      await costs(arena, server, winners);
      for (const [delayMs, name] of [
        [2, "2 ms of delay in a round trip"],
        [4, "2 ms of delay each way"],
      ] as const) {
        console.log(`\n-- ${name} --`);
        relay.delayMs = delayMs;
        met.push(...(await winsAtOnce(arena, winners)), await eightAgainstOne(winners));
      }
      return met.every(Boolean);
    }).finally(relay.close);
  });
}
