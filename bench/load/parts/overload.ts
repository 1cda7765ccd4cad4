import { percentile, target } from "../../figures.ts";
import { freePort } from "../../free-port.ts";
import { sized } from "../../size.ts";
import { inArena } from "../arena.ts";
import { mokki } from "../contestants.ts";
import { gather, highestDuring, play, playAtCost } from "../crowd.ts";
import { sweeper } from "../players/minesweeper.ts";

const crowdSize = sized(600, 4);
const timesCapacity = 2;
/** Well inside the three seconds that Discord waits. */
const quickMs = 1000;

async function inFlight(port: number): Promise<number> {
  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  return Number(/^mokki_interactions_in_flight (\d+)/m.exec(metrics)?.[1]);
}

/** Finds how many answers a second the bot can give on this machine, and then asks for more. */
export async function overload(): Promise<boolean[]> {
  const metricsPort = await freePort();
  return inArena(mokki, { metricsPort }, async (arena) => {
    const players = gather(arena, sweeper, crowdSize);
    const few = players.slice(0, 60);
    await play(few, { seconds: sized(6, 0.1) });
    const capacity = (await play(few, { seconds: sized(2, 0.1) })).changesASecond;
    const offered = sized(timesCapacity * capacity, 20);
    const rush = playAtCost(arena, players, {
      seconds: sized(10, 0.3),
      everyMs: (1000 * crowdSize) / offered,
    });
    const [mostInHand, { tally, peakMb }] = await highestDuring(() => inFlight(metricsPort), rush);
    const after = await play(few, { seconds: sized(2, 0.1), everyMs: 1000 });
    console.log(
      `${offered} clicks a second from ${crowdSize} players: ${tally}, ${peakMb.toFixed(0)} MB at most\nstraight afterwards: ${after}`,
    );
    const [median, p99] = [0.5, 0.99].map((share) => percentile(tally.waits("busy"), share).toFixed(0));
    const timedOut = tally.count("timed-out");
    return [
      target(`"busy" takes ${median} ms, and at p99 ${p99} ms (at most ${quickMs})`, Number(p99) <= quickMs),
      target(`${timedOut} clicks timed out (none)`, timedOut === 0),
      target(`at most ${mostInHand} clicks were in hand (under half the crowd)`, mostInHand < crowdSize / 2),
      target(`${after.unserved} clicks were turned away afterwards (none)`, after.unserved === 0),
    ];
  });
}
