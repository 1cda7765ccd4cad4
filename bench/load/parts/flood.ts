import { setTimeout as sleep } from "node:timers/promises";
import type { FirstResponse } from "../../../src/playground/discord/interactions.ts";
import { type Arena, inArena } from "../arena.ts";
import { timeBystanders } from "../bystanders.ts";
import { mokki } from "../contestants.ts";
import { sweeper } from "../players/minesweeper.ts";

const burst = { presses: 30, everyMs: 100 };

/** One user switches between opening and flagging, which is saved and drawn, and waits for no answer. */
async function pressWithoutWaiting(arena: Arena, seconds: number): Promise<string> {
  const seat = arena.newSeat();
  await sweeper(seat, arena)();
  const [board, id = ""] = [seat.shown(), seat.find("ms.mode")];
  const presses: Promise<FirstResponse>[] = [];
  for (let elapsedMs = 0; elapsedMs < seconds * 1000; elapsedMs += burst.everyMs) {
    for (let press = 0; press < burst.presses; press++) presses.push(seat.client.press(board, id));
    await sleep(burst.everyMs);
  }
  const served = (await Promise.all(presses)).filter(({ kind }) => kind === "update");
  return `one user's ${presses.length} presses (${served.length} served)`;
}

export function flood(): Promise<boolean[]> {
  return inArena(mokki, {}, async (arena) => {
    const isSparedBy = await timeBystanders(arena);
    return [await isSparedBy((seconds) => pressWithoutWaiting(arena, seconds))];
  });
}
