import { type GeneratedLayout, generateLayout } from "../src/games/minesweeper/generator/index.ts";
import { cellCount } from "../src/games/minesweeper/grid.ts";
import { threeBV } from "../src/games/minesweeper/layout.ts";
import { type Size, sizeName } from "../src/games/minesweeper/sizes.ts";
import { mean } from "../src/games/numbers.ts";
import { seededRandom } from "../src/games/random.ts";
import { runAnalysis } from "./boards/analysis.ts";
import { findTatham, tathamLayouts, tathamTimes } from "./boards/tatham.ts";
import { cpuTimed } from "./cpu-time.ts";
import { notMeasured, target } from "./figures.ts";
import { sized } from "./size.ts";

interface Contest {
  readonly size: Size;
  readonly boards: number;
}

const contests: readonly Contest[] = [
  { size: { width: 30, height: 16, mines: 99 }, boards: sized(1000, 2) },
  { size: { width: 30, height: 16, mines: 130 }, boards: sized(1000, 2) },
  { size: { width: 30, height: 30, mines: 250 }, boards: sized(500, 2) },
  { size: { width: 30, height: 16, mines: 170 }, boards: sized(100, 2) },
];

const extremeSizes: readonly Size[] = [
  { width: 30, height: 16, mines: 200 },
  { width: 30, height: 16, mines: 300 },
  { width: 30, height: 30, mines: 450 },
  { width: 30, height: 30, mines: 800 },
  { width: 5, height: 5, mines: 20 },
  { width: 1, height: 9, mines: 4 },
];

const leastSpeedUp = 6;
const least3bvShare = 0.96;
const extremeBoards = sized(10, 1);
const longestAnswerMs = 1000;

export async function run(): Promise<boolean> {
  const tatham = findTatham();
  if (tatham === null)
    console.log("sgt-mines is not on PATH or in /usr/games: install Debian's sgt-puzzles.");
  const results = [
    ...contests.map((contest) => runContest(contest, tatham)),
    ...extremeSizes.map(runExtreme),
    runAnalysis(),
  ];
  return results.every(Boolean);
}

/** Like Tatham's, each board starts from a random cell. */
function noGuessBoard(size: Size, index: number): GeneratedLayout {
  const start = seededRandom(`bench/${index}/start`).below(cellCount(size));
  return generateLayout({ size, start, kind: "no-guess", seed: `bench/${index}` }, () => false);
}

function timeBoards({ size, boards }: Contest, first: number): { result: GeneratedLayout[]; ms: number } {
  return cpuTimed(() => Array.from({ length: boards }, (_, index) => noGuessBoard(size, first + index)));
}

/** The target is judged without a warm-up, so the first contest also pays for compiling the generator. */
function runContest(contest: Contest, tatham: string | null): boolean {
  const { size, boards } = contest;
  const timed = timeBoards(contest, 0);
  const ms = timed.ms / boards;
  const warmMs = timeBoards(contest, boards).ms / boards;
  const our3bv = mean(timed.result.map(({ mines }) => threeBV(size, mines)));
  console.log(`\n${sizeName(size)}, means of ${boards} boards`);
  console.log(
    `  Mökki   ${ms.toFixed(3)} ms of CPU (${warmMs.toFixed(3)} once warm), 3BV ${our3bv.toFixed(1)}`,
  );
  if (tatham === null) return notMeasured("Tatham's generator is not installed");

  const hisMs = mean(tathamTimes(tatham, size, boards));
  const hisLayouts = tathamLayouts(tatham, size, boards);
  if (hisLayouts === null) return notMeasured("Tatham's boards could not be read");
  const his3bv = mean(hisLayouts.map((mines) => threeBV(size, mines)));
  console.log(`  Tatham  ${hisMs.toFixed(3)} ms of CPU, 3BV ${his3bv.toFixed(1)}`);
  const share = our3bv / his3bv;
  return [
    target(
      "no board needs a guess",
      timed.result.every((layout) => layout.noGuess),
    ),
    target(`${(hisMs / ms).toFixed(1)}× as fast (at least ${leastSpeedUp}×)`, hisMs / ms >= leastSpeedUp),
    target(
      `${(100 * share).toFixed(1)}% of his 3BV (at least ${100 * least3bvShare}%)`,
      share >= least3bvShare,
    ),
  ].every(Boolean);
}

function runExtreme(size: Size): boolean {
  const runs = Array.from({ length: extremeBoards }, (_, index) => cpuTimed(() => noGuessBoard(size, index)));
  const slowest = Math.max(...runs.map(({ ms }) => ms));
  const solvable = runs.filter(({ result }) => result.noGuess).length;
  console.log(`\n${sizeName(size)}: ${solvable} of ${extremeBoards} boards need no guess`);
  return target(
    `slowest ${slowest.toFixed(1)} ms of CPU (under ${longestAnswerMs})`,
    slowest < longestAnswerMs,
  );
}
