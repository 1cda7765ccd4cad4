import { Face, type Position } from "../../src/games/minesweeper/faces.ts";
import { generateLayout } from "../../src/games/minesweeper/generator/index.ts";
import { type Cell, pointOf } from "../../src/games/minesweeper/grid.ts";
import { mined, numbersOf, regionOf } from "../../src/games/minesweeper/layout.ts";
import { presets, type Size } from "../../src/games/minesweeper/sizes.ts";
import { analyze } from "../../src/games/minesweeper/solver/probabilities.ts";
import { mean } from "../../src/games/numbers.ts";
import { type Random, seededRandom } from "../../src/games/random.ts";
import { cpuTimed } from "../cpu-time.ts";
import { target } from "../figures.ts";
import { sized } from "../size.ts";

interface Scene {
  readonly name: string;
  readonly size: Size;
  readonly positions: number;
  /** The cells to show, of which any mines stay covered. */
  shown(numbers: readonly number[], random: Random): Cell[];
}

const largest: Size = { width: 30, height: 30, mines: 250 };
const longestAnswerMs = 1000;

const scenes: readonly Scene[] = [
  {
    name: "30×30/250, a number on every second cell of every second row",
    size: largest,
    positions: sized(10, 1),
    shown: (numbers) => [...numbers.keys()].filter((cell) => isOnLattice(largest, cell)),
  },
  {
    name: "30×30/250, a quarter of the cells open at random",
    size: largest,
    positions: sized(10, 1),
    shown: (numbers, random) => [...numbers.keys()].filter(() => random.below(4) === 0),
  },
  {
    name: "30×16/99 after 30 lucky clicks",
    size: presets.large,
    positions: sized(200, 1),
    shown: (numbers, random) =>
      Array.from({ length: 30 }, () => [
        ...regionOf(presets.large, numbers, [random.below(numbers.length)]),
      ]).flat(),
  },
];

export function runAnalysis(): boolean {
  return scenes.map(runScene).every(Boolean);
}

function runScene(scene: Scene): boolean {
  const positions = Array.from({ length: scene.positions }, (_, index) =>
    positionOf(scene, `bench/${index}`),
  );
  const runs = positions.map((position) => cpuTimed(() => analyze(position)));
  const times = runs.map(({ ms }) => ms);
  const exact = runs.filter(({ result }) => result?.exact).length;
  const slowest = Math.max(...times);
  console.log(`\nAnalysis of ${scene.name}`);
  console.log(`  mean ${mean(times).toFixed(1)} ms of CPU, ${exact} of ${runs.length} exact`);
  return target(
    `slowest ${slowest.toFixed(1)} ms of CPU (under ${longestAnswerMs})`,
    slowest < longestAnswerMs,
  );
}

function positionOf({ size, shown }: Scene, seed: string): Position {
  const { mines } = generateLayout({ size, start: 0, kind: "random", seed }, () => true);
  const numbers = numbersOf(size, mines);
  const open = new Set(shown(numbers, seededRandom(`${seed}/shown`)));
  const faces = numbers.map((number, cell) =>
    open.has(cell) && number !== mined ? number || Face.empty : Face.covered,
  );
  return { ...size, faces: faces.join("") };
}

function isOnLattice(size: Size, cell: Cell): boolean {
  const { column, row } = pointOf(size, cell);
  return column % 2 === 1 && row % 2 === 1;
}
