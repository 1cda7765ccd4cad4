import type { BoardView } from "../src/games/minesweeper/faces.ts";
import { pointOf } from "../src/games/minesweeper/grid.ts";
import { presets, type Size, sizeName } from "../src/games/minesweeper/sizes.ts";
import { clamp, mean } from "../src/games/numbers.ts";
import { seededRandom } from "../src/games/random.ts";
import { type Appearance, defaultAppearance } from "../src/render/appearance.ts";
import { animateTurn } from "../src/render/kasino/animation.ts";
import { drawTable } from "../src/render/kasino/picture.ts";
import { drawBoard } from "../src/render/minesweeper/picture.ts";
import { animateReplay } from "../src/render/minesweeper/replay.ts";
import { alwaysTrail, boardsOfGame, itemAt, labels, viewsOfRound } from "../test/render/samples.ts";
import { cpuTimed } from "./cpu-time.ts";
import { percentile, target } from "./figures.ts";
import { sized } from "./size.ts";

interface Figures {
  readonly meanMs: number;
  readonly largestKb: number;
}

const largest: Size = { width: 30, height: 30, mines: 200 };
const drawings = 600;

/** Draws every position of a sample game in turn, and reports the process's CPU time for each. */
export async function run(): Promise<boolean> {
  const first = itemAt(boardsOfGame(presets.medium), 1);
  console.log(
    `The first picture took ${cpuTimed(() => drawWithWindow(first, defaultAppearance)).ms.toFixed(0)} ms`,
  );
  measureBoard(presets.small);
  const medium = measureBoard(presets.medium);
  const large = measureBoard(presets.large);
  measureBoard(largest);
  const random = seededRandom("colours");
  const colour = (): string => `#${random.below(0x1000000).toString(16).padStart(6, "0")}`;
  const recoloured = measure("30×16/99, new colours each time", boardsOfGame(presets.large), (view) => {
    const colours = { covered: colour(), open: colour(), background: colour(), accent: colour() };
    return drawWithWindow(view, { ...defaultAppearance, theme: "custom", colours });
  });

  const round = viewsOfRound(2);
  measure("Kasino", round, (view) => drawTable(view, { labels }, defaultAppearance));
  const crowded = viewsOfRound(2, 0, alwaysTrail).slice(-2, -1);
  measure("Kasino, 51 table cards", crowded, (view) => drawTable(view, { labels }, defaultAppearance));
  measure(
    "Kasino's turn as a GIF",
    round,
    (view) => animateTurn(view, { labels }, defaultAppearance),
    round.length,
  );
  const replays = [presets.large, largest].map((size) =>
    measure(
      `${sizeName(size)} replay`,
      [boardsOfGame(size)],
      (game) => animateReplay(game, defaultAppearance),
      3,
    ),
  );

  return [
    target("the large board in 6 ms or less", large.meanMs <= 6),
    target("the large board in new colours in 6 ms or less", recoloured.meanMs <= 6),
    target("the large board under 50 kB", large.largestKb < 50),
    target("the medium board under 15 kB", medium.largestKb < 15),
    target(
      "replays under 1 MB",
      replays.every(({ largestKb }) => largestKb < 1000),
    ),
  ].every(Boolean);
}

function measureBoard(size: Size): Figures {
  return measure(sizeName(size), boardsOfGame(size), (view) => drawWithWindow(view, defaultAppearance));
}

function drawWithWindow(view: BoardView, look: Appearance): Buffer {
  const { column, row } = pointOf(view, view.lastCell ?? 0);
  const corner = { column: clamp(column - 2, 0, view.width - 5), row: clamp(row - 2, 0, view.height - 5) };
  return drawBoard(view, { window: { ...corner, width: 5, height: 5 } }, look);
}

function measure<Input>(
  name: string,
  inputs: readonly Input[],
  draw: (input: Input) => Buffer,
  atLeast: number = drawings,
): Figures {
  const sizes: number[] = [];
  const times = Array.from(
    { length: sized(Math.ceil(atLeast / inputs.length) * inputs.length, 1) },
    (_, turn) => cpuTimed(() => sizes.push(draw(itemAt(inputs, turn % inputs.length)).length / 1000)).ms,
  );
  const figures = { meanMs: mean(times), largestKb: Math.max(...sizes) };
  const speed = `mean ${figures.meanMs.toFixed(2)} ms, median ${percentile(times, 0.5).toFixed(2)} ms`;
  const bytes = `mean ${mean(sizes).toFixed(1)} kB, largest ${figures.largestKb.toFixed(1)} kB`;
  console.log(`${name.padEnd(33)}${speed}; ${bytes}`);
  return figures;
}
