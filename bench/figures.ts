import { isTiny } from "./size.ts";

/** `share` is from 0 to 1: 0.5 gives the median. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

/** Prints how a figure stands against its target. A tiny run is held to none. */
export function target(description: string, met: boolean): boolean {
  const verdict = met ? "met   " : "MISSED";
  console.log(`${isTiny ? "tiny  " : verdict}  ${description}`);
  return met || isTiny;
}

/** Fails the run, even a tiny one. */
export function notMeasured(reason: string): false {
  console.log(`FAILED  ${reason}`);
  return false;
}
