export const dayMs = 24 * 60 * 60 * 1000;

/** The UTC day of a moment, in days since 1970. */
export function dayOf(time: number): number {
  return Math.floor(time / dayMs);
}
