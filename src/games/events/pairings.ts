import type { Seat } from "../contract.ts";

/** The players of one game of a round. In a Swiss round, someone alone meets the computer. */
export type Pairing = readonly Seat[];

/**
 * Pairs each player with the next in rank whom they have not met, and backtracks where that leaves the last ones
 * stuck. Null if it takes more than `repeats` rematches. Nobody has met more than nine others, so any twenty players
 * can be paired, and the search never goes further back than that.
 */
function pairUp(
  ranked: readonly Seat[],
  repeats: number,
  met: ReadonlySet<string>,
  failed: Set<string>,
): Pairing[] | null {
  const [first, ...others] = ranked;
  if (first === undefined) return [];
  const key = `${repeats}/${ranked}`;
  if (failed.has(key)) return null;
  for (const [index, other] of others.entries()) {
    const left = repeats - Number(met.has(`${first},${other}`));
    const rest = left >= 0 && pairUp(others.toSpliced(index, 1), left, met, failed);
    if (rest) return [[first, other], ...rest];
  }
  failed.add(key);
  return null;
}

/** The next round's tables, with as few rematches as can be. `ranked` has the leader first. */
export function swissPairings(ranked: readonly Seat[], earlier: readonly Pairing[]): Pairing[] {
  const met = new Set(earlier.flatMap((table) => [`${table}`, `${table.toReversed()}`]));
  const alone = earlier.filter(({ length }) => length === 1).flat();
  const byes = (seat: Seat): number => alone.filter((other) => other === seat).length;
  const fewestByes = Math.min(...ranked.map(byes));
  const oddOnes = ranked.length % 2 ? ranked.filter((seat) => byes(seat) === fewestByes).reverse() : [null];
  const failed = new Set<string>();
  for (let repeats = 0; ; repeats++) {
    for (const odd of oddOnes) {
      const paired = ranked.filter((seat) => seat !== odd);
      const tables = pairUp(paired, repeats, met, failed);
      if (tables) return odd === null ? tables : [...tables, [odd]];
    }
  }
}
