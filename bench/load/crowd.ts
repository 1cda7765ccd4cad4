import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "../figures.ts";
import type { Arena } from "./arena.ts";
import type { Click, Outcome, Seat } from "./seat.ts";
import { cpuMs, residentMb } from "./usage.ts";

/** How long a benchmark waits for the first sign that its work is being done. */
export const patienceMs = 60_000;

/** Does the one next thing that their game calls for, and waits for the answer. */
export type Player = () => Promise<Click>;
export type PlayerKind = (seat: Seat, arena: Arena) => Player;

export interface Pace {
  readonly seconds: number;
  /** From one click to the same player's next, at the least. Without it they click as soon as they can. */
  readonly everyMs?: number;
}

/** The clicks that were made in a stretch of time. */
export class Tally {
  constructor(
    readonly clicks: readonly Click[],
    /** Counts only the boards that came before the time was up. */
    readonly changesASecond: number,
  ) {}

  waits(...outcomes: Outcome[]): number[] {
    return this.clicks.filter(({ outcome }) => outcomes.includes(outcome)).map(({ waitMs }) => waitMs);
  }

  count(outcome: Outcome): number {
    return this.waits(outcome).length;
  }

  /** From a click to the changed board. */
  wait(share: number): number {
    return percentile(this.waits("changed"), share);
  }

  get unserved(): number {
    return this.count("busy") + this.count("timed-out");
  }

  toString(): string {
    const waits = `median ${this.wait(0.5).toFixed(1)} ms, p99 ${this.wait(0.99).toFixed(1)} ms`;
    const rest = `${this.count("other")} other answers, ${this.count("busy")} busy, ${this.count("timed-out")} timed out`;
    return `${this.changesASecond.toFixed(0)} boards a second, ${waits} (${this.count("changed")} boards, ${rest})`;
  }
}

export function gather(arena: Arena, kind: PlayerKind, count: number): Player[] {
  return Array.from({ length: count }, () => kind(arena.newSeat(), arena));
}

/** Goes on past its time until a board has changed, and throws if none ever does, as then nothing was measured. */
export async function play(players: readonly Player[], { seconds, everyMs = 0 }: Pace): Promise<Tally> {
  const clicks: Click[] = [];
  let changesInTime = 0;
  const start = performance.now();
  const end = start + seconds * 1000;
  let hasChanged = false;
  const goesOnAt = (time: number): boolean => time < end + (hasChanged ? 0 : patienceMs);
  await Promise.all(
    players.map(async (player, place) => {
      for (
        let due = start + (everyMs * place) / players.length;
        goesOnAt(Math.max(due, performance.now()));
      ) {
        if (due > performance.now()) await sleep(due - performance.now());
        due = Math.max(due, performance.now() - 1) + everyMs;
        const click = await player();
        clicks.push(click);
        hasChanged ||= click.outcome === "changed";
        if (click.outcome === "changed" && performance.now() < end) changesInTime++;
      }
    }),
  );
  const tally = new Tally(clicks, changesInTime / seconds);
  if (!hasChanged) throw new Error(`No click changed a board: ${tally}`);
  return tally;
}

/** Reads a figure ten times a second while the work goes on. */
export async function highestDuring<Result>(
  read: () => number | Promise<number>,
  work: Promise<Result>,
): Promise<[highest: number, result: Result]> {
  let highest = 0;
  const done = work.then(() => true);
  while (!(await Promise.race([done, sleep(100, false)]))) highest = Math.max(highest, await read());
  return [highest, await work];
}

export interface Cost {
  readonly tally: Tally;
  readonly cpuMsEach: number;
  readonly peakMb: number;
}

/** With what the contestant spent on each answer, and the most memory that it held. */
export async function playAtCost({ pid }: Arena, players: readonly Player[], pace: Pace): Promise<Cost> {
  const before = cpuMs(pid);
  const [peakMb, tally] = await highestDuring(() => residentMb(pid), play(players, pace));
  return { tally, peakMb, cpuMsEach: (cpuMs(pid) - before) / tally.clicks.length };
}
