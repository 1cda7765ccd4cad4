import type { Chance } from "../../games/kasino/review/review.ts";

const bars = "▁▂▃▄▅▆▇█";

/** A line for each round: a bar for each move, and the chance after the last. */
export function chanceLines(
  chances: readonly Chance[],
  roundName: (round: number) => string,
  percent: (share: number) => string,
): string[] {
  return [...new Set(chances.map(({ round }) => round))].map((round) => {
    const shares = chances.filter((each) => each.round === round).map(({ chance }) => chance);
    const line = shares.map((share) => bars[Math.round(share * (bars.length - 1))]).join("");
    return `${roundName(round)}: ${line} ${percent(shares.at(-1) ?? 0)}`;
  });
}
