/** Something that scores for whoever has the most. `spread` is above 1 for what is won in bunches. */
export interface Majority {
  readonly all: number;
  readonly spread: number;
}

export const mostSpades: Majority = { all: 13, spread: 1 };
export const mostCards: Majority = { all: 52, spread: 1.3 };
export const spadesForMajority = 7;

/** The lead in a race for a majority: from -1 (surely lost) to 1 (surely won). */
function majorityEdge({ all, spread }: Majority, mine: number, theirs: number): number {
  const left = all - mine - theirs;
  const lead = mine - theirs;
  return left < Math.abs(lead) || left === 0
    ? Math.sign(lead)
    : signedNormalCdf(lead / (spread * Math.sqrt(left)));
}

/** How much of a majority hangs on who gets one more. */
export function swingOf(majority: Majority, mine: number, theirs: number): number {
  return (majorityEdge(majority, mine + 1, theirs) - majorityEdge(majority, mine, theirs + 1)) / 2;
}

/** The chance that a normal variable is below `z`, stretched to run from -1 to 1. */
export function signedNormalCdf(z: number): number {
  return 2 / (1 + Math.exp(-1.7 * z)) - 1;
}
