import { setTimeout as sleep } from "node:timers/promises";
import { idleAfterMs } from "../../../src/workers/pool.ts";
import { percentile, target } from "../../figures.ts";
import { freePort } from "../../free-port.ts";
import { sized } from "../../size.ts";
import { inArena } from "../arena.ts";
import { bare, mokki, type Program } from "../contestants.ts";
import { gather, play } from "../crowd.ts";
import { startGame, sweeper } from "../players/minesweeper.ts";
import { kasinoPlayer } from "../players/thinkers.ts";
import { residentMb } from "../usage.ts";

/** V8 gives bare discord.js's spare memory back after about 20 s. */
const settlingMs = sized(40_000, 0);
const starts = sized(5, 1);
const mostTimesBare = 1.6;

function settledMb(program: Program, livePort?: number): Promise<number> {
  return inArena(program, { livePort }, ({ pid }) => sleep(settlingMs).then(() => residentMb(pid)));
}

async function medianOf(measure: () => Promise<number>): Promise<string> {
  const times: number[] = [];
  while (times.length < starts) times.push(await measure());
  return `${percentile(times, 0.5).toFixed(0)} ms`;
}

/** The time to start, the first board's wait, and the memory of a bot that nobody has used yet. */
export async function idle(): Promise<boolean[]> {
  for (const program of [bare, mokki]) {
    const start = await medianOf(() => inArena(program, {}, async ({ startMs }) => startMs));
    console.log(`${program.name} has logged in after ${start}`);
  }
  const firstWait = await medianOf(() =>
    inArena(mokki, {}, async ({ newSeat }) => (await startGame(newSeat(), { size: "medium" })).waitMs),
  );
  console.log(`The first board after a start comes in ${firstWait}`);
  const [bareMb, chatMb, liveMb] = await Promise.all([
    settledMb(bare),
    settledMb(mokki),
    settledMb(mokki, await freePort()),
  ]);
  console.log(`${bare.name} takes ${bareMb.toFixed(0)} MB`);
  return Object.entries({ "in chat alone": chatMb, "with the live board": liveMb }).map(([name, mb]) =>
    target(
      `${mb.toFixed(0)} MB ${name}, ${(mb / bareMb).toFixed(2)} times that (at most ${mostTimesBare})`,
      mb <= mostTimesBare * bareMb,
    ),
  );
}

/** What the bot gives back once its players have left. */
export function idleAgain(): Promise<boolean[]> {
  return inArena(mokki, {}, async (arena) => {
    const players = [...gather(arena, sweeper, 2), ...gather(arena, kasinoPlayer, 2)];
    await play(players, { seconds: sized(10, 0.1) });
    const inUse = residentMb(arena.pid);
    await sleep(sized(idleAfterMs + 10_000, 0));
    const after = residentMb(arena.pid);
    const text = `${inUse.toFixed(0)} MB with four players, and ${after.toFixed(0)} MB once they have left (less)`;
    return [target(text, after < inUse)];
  });
}
