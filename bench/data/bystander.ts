import { setTimeout as sleep } from "node:timers/promises";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { play } from "../../src/services/minesweeper/playing.ts";
import { startSolo } from "../../src/services/minesweeper/starting.ts";
import { threadCpuMs } from "../cpu-time.ts";
import { percentile, target } from "../figures.ts";
import type { Stage } from "./stage.ts";

const pauseMs = 5;
const longestWaitMs = 50;
const mostGrowthMb = 200;

export type Beside = (name: string, job: () => Promise<unknown>) => Promise<boolean>;

/** Runs jobs while someone else sets and lifts a flag, and times each click from when it was due to its commit. */
export async function bystanderOn({ newPlayer }: Stage): Promise<Beside> {
  const player = newPlayer();
  const { id } = (await startSolo(await player.actor(), usualRules)).snapshot;
  let seen = 0;
  const click = async (): Promise<unknown> =>
    play(await player.actor(), id, [{ verb: seen % 2 === 0 ? "flag" : "unflag", cell: 0 }], { seen: seen++ });
  for (let warmUp = 0; warmUp < 20; warmUp++) await click();

  return async (name, job) => {
    const waits: number[] = [];
    const [startedAt, memory] = [performance.now(), process.memoryUsage.rss()];
    let [isDone, peak, seconds, mostCpuMs] = [false, memory, 0, 0];
    const clicking = (async () => {
      while (!isDone) {
        const [due, cpuMs] = [performance.now() + pauseMs, threadCpuMs()];
        await sleep(pauseMs);
        await click();
        waits.push(performance.now() - due);
        mostCpuMs = Math.max(mostCpuMs, threadCpuMs() - cpuMs);
        peak = Math.max(peak, process.memoryUsage.rss());
      }
    })();
    const outcome = await job().finally(() => {
      [isDone, seconds] = [true, (performance.now() - startedAt) / 1000];
      // Also after a failure, or a click on the closed database would hide it.
      return clicking;
    });
    const [median, longest, growth] = [percentile(waits, 0.5), percentile(waits, 1), (peak - memory) / 1e6];
    return target(
      `${name}, ${seconds.toFixed(2)} s${typeof outcome === "string" ? ` (${outcome})` : ""}: another's click takes ${median.toFixed(1)} ms, ` +
        `${longest.toFixed(0)} at worst (at most ${longestWaitMs}), behind up to ${mostCpuMs.toFixed(0)} ms of the event loop's CPU time; ` +
        `memory grows ${growth.toFixed(0)} MB (at most ${mostGrowthMb})`,
      longest <= longestWaitMs && growth <= mostGrowthMb,
    );
  };
}
