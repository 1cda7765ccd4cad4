import { percentile } from "../figures.ts";
import { cpuMs } from "../load/usage.ts";

/** Makes one move, and resolves when the server has answered that it was played. */
export type Mover = () => Promise<void>;

export interface Pace {
  readonly moves: number;
  readonly perSecond: number;
  readonly cpuMsEach: number;
  readonly medianMs: number;
  readonly p99Ms: number;
}

/** Everyone moves again as soon as they are answered, until they have made so many moves in all. */
export async function playMoves(moves: number, pid: number, movers: readonly Mover[]): Promise<Pace> {
  const [start, cpuBefore] = [performance.now(), cpuMs(pid)];
  const waits: number[] = [];
  let begun = 0;
  await Promise.all(
    movers.map(async (move) => {
      while (begun++ < moves) {
        const at = performance.now();
        await move();
        waits.push(performance.now() - at);
      }
    }),
  );
  return {
    moves: waits.length,
    perSecond: (1000 * waits.length) / (performance.now() - start),
    cpuMsEach: (cpuMs(pid) - cpuBefore) / waits.length,
    medianMs: percentile(waits, 0.5),
    p99Ms: percentile(waits, 0.99),
  };
}
