import { parseArgs } from "node:util";
import { sideCount } from "../src/games/kasino/sides.ts";
import type { Level } from "../src/games/kasino/types.ts";
import { mean } from "../src/games/numbers.ts";
import { percentile, target } from "./figures.ts";
import { fit } from "./kasino/fit.ts";
import { type Contestant, playerAt, playMatch, type Table, tableOf } from "./kasino/referee.ts";
import { release, releasedHard } from "./kasino/release.ts";
import { measureReviews } from "./kasino/review.ts";
import { otherCareful, otherDodger, otherGreedy } from "./kasino/rivals.ts";
import { sized } from "./size.ts";

interface Pairing {
  /** For `--only`. */
  readonly name: string;
  readonly level: Level;
  readonly table: Table;
  readonly rival: string;
  readonly play: Contestant | null;
  /** The least share of matches that the level must win. */
  readonly goal: number;
  /** More where the share is close to its goal. */
  readonly matches: number;
}

const meanLimitMs = 20;
const p99LimitMs = 50;
const matchesToFit = 300;

async function pairings(): Promise<Pairing[]> {
  const [easy, normal] = [playerAt("easy"), playerAt("normal")];
  const plain = { level: "hard", table: tableOf(2) } as const;
  const laisto = { level: "hard", table: tableOf(2, { variant: "laisto" }) } as const;
  const larger = { level: "hard", play: normal } as const;
  return [
    {
      ...plain,
      name: "normal",
      level: "normal",
      rival: "greedy (easy)",
      play: easy,
      goal: 0.68,
      matches: 1000,
    },
    { ...plain, name: "greedy", rival: "greedy (easy)", play: easy, goal: 0.9, matches: 500 },
    { ...plain, name: "careful", rival: "careful (normal)", play: normal, goal: 0.77, matches: 600 },
    { ...plain, name: "other-greedy", rival: "another greedy", play: otherGreedy, goal: 0.9, matches: 400 },
    {
      ...plain,
      name: "other-careful",
      rival: "another careful",
      play: otherCareful,
      goal: 0.77,
      matches: 300,
    },
    {
      ...plain,
      name: "release",
      rival: `hard of ${release}`,
      play: await releasedHard(),
      goal: 0.55,
      matches: 500,
    },
    {
      ...laisto,
      name: "normal-laisto",
      level: "normal",
      rival: "dodger (easy) at laisto",
      play: easy,
      goal: 0.55,
      matches: 1000,
    },
    { ...laisto, name: "dodger", rival: "dodger (easy) at laisto", play: easy, goal: 0.85, matches: 300 },
    {
      ...laisto,
      name: "other-dodger",
      rival: "another dodger at laisto",
      play: otherDodger,
      goal: 0.85,
      matches: 200,
    },
    {
      ...larger,
      name: "pairs",
      table: tableOf(4, { teams: "pairs" }),
      rival: "normal in pairs",
      goal: 0.62,
      matches: 200,
    },
    { ...larger, name: "three", table: tableOf(3), rival: "two normal", goal: 0.42, matches: 180 },
  ];
}

/**
 * Options: `--matches N` for each pairing, `--only NAME,NAME`, `--seed TEXT`, and `--fit` to refit hard's
 * weights instead, where `--only` is part of a name in weights.ts.
 */
export async function run(options: readonly string[]): Promise<boolean> {
  const { values } = parseArgs({
    args: [...options],
    options: {
      matches: { type: "string" },
      only: { type: "string" },
      seed: { type: "string", default: "bench" },
      fit: { type: "boolean" },
    },
  });
  const matches = values.matches === undefined ? null : Number(values.matches);
  if (matches !== null && (!Number.isInteger(matches) || matches < 6)) {
    console.error(
      "--matches must be a whole number from 6 up, since each shuffle is played from every side.",
    );
    return false;
  }
  if (values.fit) {
    fit(matches ?? matchesToFit, values.only ?? "", values.seed);
    return true;
  }
  const all = await pairings();
  const names = [...all.map(({ name }) => name), "review"];
  const chosen = values.only?.split(",") ?? names;
  if (chosen.some((name) => !names.includes(name))) {
    console.error(`--only takes names from: ${names.join(", ")}.`);
    return false;
  }
  const met = all
    .filter(({ name }) => chosen.includes(name))
    .map((pairing) => measure(pairing, matches ?? sized(pairing.matches, 2), values.seed));
  if (chosen.includes("review")) met.push(measureReviews(values.seed));
  return met.every(Boolean);
}

function measure({ level, table, rival, play, goal }: Pairing, matches: number, seed: string): boolean {
  if (!play) return target(`${rival} cannot be played without this repository's git history`, false);
  const times: number[] = [];
  const timed: Contestant = (...question) => {
    const start = process.cpuUsage();
    const chosen = playerAt(level)(...question);
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
    return chosen;
  };
  const sides = [...Array(sideCount(table.rules, table.seats)).keys()];
  // The matches on one shuffle are not independent, so the interval is taken over shuffles.
  const shuffles = Array.from({ length: Math.ceil(matches / sides.length) }, (_, index) =>
    mean(
      sides.map((own) =>
        Number(
          playMatch(table, (side) => (side === own ? timed : play), `${seed}/${index}`).ending?.winner ===
            own,
        ),
      ),
    ),
  );
  const share = mean(shuffles);
  const margin = 1.96 * Math.sqrt(mean(shuffles.map((won) => (won - share) ** 2)) / (shuffles.length - 1));
  const [meanMs, p99Ms] = [mean(times), percentile(times, 0.99)];
  const isStrong = target(
    `${level} beats ${rival} in ${percent(share)} ± ${percent(margin)} of ${shuffles.length * sides.length} matches (at least ${percent(goal)})`,
    share >= goal,
  );
  const isFast = target(
    `  a move takes ${meanMs.toFixed(2)} ms of CPU, p99 ${p99Ms.toFixed(1)} ms (at most ${meanLimitMs} and ${p99LimitMs})`,
    meanMs <= meanLimitMs && p99Ms <= p99LimitMs,
  );
  return isStrong && isFast;
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
