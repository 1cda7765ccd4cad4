/** `share` is from 0 to 1: 0.5 gives the median. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

/** Prints how a figure stands against its target. */
export function target(description: string, met: boolean): boolean {
  console.log(`${met ? "met   " : "MISSED"}  ${description}`);
  return met;
}
