import { setTimeout as sleep } from "node:timers/promises";
import type { Relay } from "../../test/support/postgres-relay.ts";
import type { Winner } from "../../test/support/winner.ts";
import { percentile, target } from "../figures.ts";
import type { Arena } from "../load/arena.ts";
import { sweeper } from "../load/players/minesweeper.ts";
import { sized } from "../size.ts";
import { winsASecond } from "./winners.ts";

/** Medians, as the sweep of each second falls into some of the samples. */
export async function roundTrips(arena: Arena, relay: Relay, winners: readonly Winner[]): Promise<boolean[]> {
  const [clicks, wins]: [number[], number[]] = [[], []];
  const click = sweeper(arena.newSeat(), arena);
  while (clicks.length < sized(21, 1)) {
    const before = relay.roundTrips;
    if ((await click()).outcome === "changed") clicks.push(relay.roundTrips - before);
  }
  for (const winner of winners.slice(0, 11)) {
    const win = await winner.prepare();
    const before = relay.roundTrips;
    if (!(await win())) throw new Error("A win was not shown.");
    wins.push(relay.roundTrips - before);
  }
  const [perClick, perWin] = [percentile(clicks, 0.5), percentile(wins, 0.5)];
  const inTwoSeconds = async (): Promise<number> => {
    const before = relay.roundTrips;
    await sleep(sized(2000, 10));
    return relay.roundTrips - before;
  };
  const [afterWins, idle] = [await inTwoSeconds(), await inTwoSeconds()];
  console.log(`Round trips in two idle seconds: ${idle}, and in the two after those wins: ${afterWins}`);
  return [
    target(`a click takes ${perClick} round trips (at most 4)`, perClick <= 4),
    target(`a player's first win takes ${perWin} with its screen (at most 20)`, perWin <= 20),
  ];
}

export async function winsAtOnce(arena: Arena, winners: readonly Winner[]): Promise<boolean[]> {
  const bystander = sweeper(arena.newSeat(), arena);
  await bystander();
  const wins = await Promise.all(winners.map((winner) => winner.prepare()));
  const start = performance.now();
  const [shown, click] = await Promise.all([Promise.all(wins.map((win) => win())), bystander()]);
  const [count, ms] = [shown.filter(Boolean).length, performance.now() - start];
  return [
    target(
      `${count} of ${wins.length} wins at once are shown, in ${ms.toFixed(0)} ms (all within 2,000)`,
      count === wins.length && ms <= 2000,
    ),
    target(
      `a bystander's click is answered in ${click.waitMs.toFixed(0)} ms (saved)`,
      click.outcome === "changed",
    ),
  ];
}

export async function eightAgainstOne(winners: readonly Winner[]): Promise<boolean> {
  const one = await winsASecond(winners.slice(0, 1), sized(3, 0.1));
  const eight = await winsASecond(winners.slice(0, 8), sized(4, 0.1));
  const rates = `eight players win ${eight.toFixed(1)} games a second, and one ${one.toFixed(1)}`;
  return target(`${rates}: ${(eight / one).toFixed(1)} times as many (at least 4)`, eight >= 4 * one);
}
