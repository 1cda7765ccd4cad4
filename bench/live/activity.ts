import { launchActivity } from "../../test/support/live/activity.ts";
import { PageSocket } from "../../test/support/live/socket.ts";
import { target } from "../figures.ts";
import { freePort } from "../free-port.ts";
import { inArena } from "../load/arena.ts";
import { mokki } from "../load/contestants.ts";
import { sized } from "../size.ts";

const people = sized(40, 3);
const requestMs = sized(300, 10);
const place = { guildId: "1300000000000000000", channelId: "1400000000000000000" };

/** A crowd opens one Activity at the same moment, on a bot that has just started. */
export async function activity(): Promise<boolean[]> {
  const livePort = await freePort();
  return inArena(mokki, { livePort, activities: true, latencyMs: requestMs / 2 }, async ({ discord }) => {
    const url = `http://127.0.0.1:${livePort}/`;
    // A request waits until the live board is served.
    await fetch(url);
    const start = performance.now();
    const pages = await Promise.all(
      Array.from({ length: people }, (_, seat) => {
        const user = { id: String(1500000000000000000n + BigInt(seat)), name: `player${seat}` };
        const { code, instanceId } = launchActivity(discord, { user, place, locale: "en-US" });
        return new PageSocket(url).signIn({ activity: { code, instanceId } });
      }),
    );
    const seconds = (performance.now() - start) / 1000;
    for (const { socket } of pages) socket.terminate();
    const figure = `${people} people at ${requestMs} ms a request are in within 5 s: ${seconds.toFixed(2)} s`;
    return [target(figure, seconds <= 5)];
  });
}
