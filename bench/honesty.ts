import { parseArgs } from "node:util";
import { presets } from "../src/games/minesweeper/sizes.ts";
import { playHonestly, playOneBoard } from "../test/games/minesweeper/honest-player.ts";
import { percentile, target } from "./figures.ts";
import { sized } from "./size.ts";

// How often the audit holds an honest win, and what it costs a worker.

const shares = { small: 0.6, medium: 0.3, large: 0.1 } as const;
const mostHeldIn10000 = 3;

/** A challenge takes 100 tries. Only the daily, which is medium, takes more. */
const crowds = [
  { name: "tiny", share: 0.1, mostPlayers: 100 },
  { name: "small", share: 0.4, mostPlayers: 100 },
  { name: "medium", share: 0.45, mostPlayers: Infinity },
  { name: "large", share: 0.05, mostPlayers: 100 },
] as const;

export async function run(options: readonly string[]): Promise<boolean> {
  const { values } = parseArgs({ args: [...options], options: { games: { type: "string" } } });
  const total = Number(values.games ?? sized(10_000, 20));
  const most = Math.ceil((mostHeldIn10000 * total) / 10_000);
  const met = Object.entries({ "boards of their own": heldAlone, "shared boards": heldInCrowds }).map(
    ([where, count]) => {
      const held = count(total);
      return target(`at most ${most} of ${total} honest games on ${where} are held: ${held}`, held <= most);
    },
  );
  return met.every(Boolean);
}

function heldInCrowds(total: number): number {
  let allHeld = 0;
  for (const { name, share, mostPlayers } of crowds) {
    const games = Math.round(total * share);
    const players = Math.min(games, mostPlayers);
    const counts = { judged: 0, compared: 0, copies: 0, lucky: 0 };
    for (let board = 0; board < games / players; board++) {
      for (const game of playOneBoard(presets[name], `shared/${name}/${board}`, players)) {
        if (!game.isJudged) continue;
        counts.judged++;
        if (game.isCompared) counts.compared++;
        if (game.isCopy) counts.copies++;
        else if (game.isHeld()) counts.lucky++;
      }
    }
    const { judged, compared, copies, lucky } = counts;
    console.log(
      `${name}, ${players} to a board: ${games} games, ${judged} wins judged, ${compared} long enough to compare; ${copies} held as copies, ${lucky} for their luck`,
    );
    allHeld += copies + lucky;
  }
  return allHeld;
}

function heldAlone(total: number): number {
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
  return allHeld;
}
