import { parseArgs } from "node:util";
import { choosePlay } from "../src/games/kasino/computer/levels.ts";
import type { Level } from "../src/games/kasino/types.ts";
import { mean, percentile, target } from "./figures.ts";
import { fit } from "./kasino/fit.ts";
import { type Contestant, playMatch } from "./kasino/referee.ts";
import { otherCareful, otherGreedy } from "./kasino/rivals.ts";

interface Pairing {
  readonly level: Level;
  readonly rival: string;
  readonly play: Contestant;
  /** The least share of matches that the level must win. */
  readonly goal: number;
  /** Only a check on the figures above it, so it gets half the matches. */
  readonly isCrossCheck?: true;
}

const pairings: readonly Pairing[] = [
  { level: "normal", rival: "greedy (easy)", play: playerAt("easy"), goal: 0.68 },
  { level: "hard", rival: "greedy (easy)", play: playerAt("easy"), goal: 0.86 },
  { level: "hard", rival: "careful (normal)", play: playerAt("normal"), goal: 0.72 },
  { level: "hard", rival: "another greedy", play: otherGreedy, goal: 0.86, isCrossCheck: true },
  { level: "hard", rival: "another careful", play: otherCareful, goal: 0.72, isCrossCheck: true },
];
const meanLimitMs = 20;
const p99LimitMs = 50;

/** Options: `--matches N` for each pairing, `--seed TEXT`, and `--fit` to refit hard's weights instead. */
export async function run(options: readonly string[]): Promise<boolean> {
  const { values } = parseArgs({
    args: [...options],
    options: {
      matches: { type: "string" },
      seed: { type: "string", default: "bench" },
      fit: { type: "boolean" },
    },
  });
  const matches = Number(values.matches ?? (values.fit ? 8000 : 1000));
  if (!Number.isInteger(matches / 2) || matches < 4) {
    console.error(`--matches must be an even number from 4 up, since each shuffle is played twice.`);
    return false;
  }
  if (values.fit) {
    fit(matches);
    return true;
  }
  const half = 2 * Math.ceil(matches / 4);
  return pairings
    .map((pairing) => measure(pairing, pairing.isCrossCheck ? half : matches, values.seed))
    .every(Boolean);
}

function playerAt(level: Level): Contestant {
  return (situation, seed) => choosePlay(level, situation, seed, () => false);
}

function measure({ level, rival, play, goal }: Pairing, matches: number, seed: string): boolean {
  const times: number[] = [];
  const timed: Contestant = (situation, moveSeed) => {
    const start = performance.now();
    const chosen = playerAt(level)(situation, moveSeed);
    times.push(performance.now() - start);
    return chosen;
  };
  // The two matches on one shuffle are not independent, so the interval is taken over pairs.
  const pairs = Array.from({ length: matches / 2 }, (_, index) => {
    const leading = playMatch(timed, play, `${seed}/${index}`).ending?.winner === 0;
    const dealing = playMatch(play, timed, `${seed}/${index}`).ending?.winner === 1;
    return (Number(leading) + Number(dealing)) / 2;
  });
  const share = mean(pairs);
  const margin = 1.96 * Math.sqrt(mean(pairs.map((pair) => (pair - share) ** 2)) / (pairs.length - 1));
  const [meanMs, p99Ms] = [mean(times), percentile(times, 0.99)];
  const isStrong = target(
    `${level} beats ${rival} in ${percent(share)} ± ${percent(margin)} of ${matches} matches (at least ${percent(goal)})`,
    share >= goal,
  );
  const isFast = target(
    `  a move takes ${meanMs.toFixed(2)} ms, p99 ${p99Ms.toFixed(1)} ms (at most ${meanLimitMs} and ${p99LimitMs})`,
    meanMs <= meanLimitMs && p99Ms <= p99LimitMs,
  );
  return isStrong && isFast;
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
