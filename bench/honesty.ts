import { parseArgs } from "node:util";
import { presets } from "../src/games/minesweeper/sizes.ts";
import { playHonestly } from "../test/games/minesweeper/honest-player.ts";
import { percentile, target } from "./figures.ts";

// How often the audit holds an honest win, and what it costs a worker.

const shares = { small: 0.6, medium: 0.3, large: 0.1 } as const;
const mostHeldIn10000 = 3;

export async function run(options: readonly string[]): Promise<boolean> {
  const { values } = parseArgs({ args: [...options], options: { games: { type: "string" } } });
  const total = Number(values.games ?? 10_000);
  let allHeld = 0;
  for (const [name, share] of Object.entries(shares)) {
    const games = Math.round(total * share);
    const costs: number[] = [];
    let held = 0;
    for (let game = 0; game < games; game++) {
      const { isJudged, isHeld } = playHonestly(
        presets[name as keyof typeof shares],
        `honest/${name}/${game}`,
      );
      if (!isJudged) continue;
      const before = process.cpuUsage();
      if (isHeld()) held++;
      const { user, system } = process.cpuUsage(before);
      costs.push((user + system) / 1000);
    }
    const [median, slowest] = [0.5, 0.99].map((part) => percentile(costs, part).toFixed(1));
    console.log(
      `${name}: ${games} games, ${costs.length} wins judged, ${held} held; CPU ${median} ms, p99 ${slowest} ms`,
    );
    allHeld += held;
  }
  const most = Math.ceil((mostHeldIn10000 * total) / 10_000);
  return target(`at most ${most} of ${total} honest games are held: ${allHeld}`, allHeld <= most);
}
