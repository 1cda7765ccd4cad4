import { Failure } from "../../common/failure.ts";
import { Face } from "../../games/minesweeper/faces.ts";
import { generateLayout } from "../../games/minesweeper/generator/index.ts";
import {
  type Cell,
  cellAt,
  cellCount,
  cellName,
  type Grid,
  isOnGrid,
  parsePoint,
} from "../../games/minesweeper/grid.ts";
import { presets } from "../../games/minesweeper/sizes.ts";
import { seededRandom } from "../../games/random.ts";
import { writeLine } from "../lines.ts";
import { type BoardOptions, boardSeeds, chosenSize } from "./board-options.ts";

export interface GenerateOptions extends BoardOptions {
  readonly count: number;
  readonly start?: string;
}

const mostBoards = 1_000_000_000;

export async function generate(options: GenerateOptions): Promise<void> {
  const { count, board: kind } = options;
  if (count < 1 || count > mostBoards)
    throw new Failure(`count must be from 1 to ${mostBoards}, not ${count}`);
  const size = chosenSize(options) ?? presets.small;
  const fixedStart = options.start === undefined ? null : cellNamed(size, options.start);
  const nextSeed = boardSeeds(options);
  for (let made = 0; made < count; made++) {
    const seed = nextSeed();
    const start = fixedStart ?? seededRandom(`${seed}/start`).below(cellCount(size));
    // With no clock only the work limit applies, so a seed gives the same boards on any machine.
    const { mines, noGuess } = generateLayout({ size, start, kind, seed }, () => false);
    await writeLine(JSON.stringify({ rows: rowsOf(size, mines), start: cellName(size, start), noGuess }));
  }
}

function cellNamed(grid: Grid, name: string): Cell {
  const point = parsePoint(name);
  if (point !== null && isOnGrid(grid, point)) return cellAt(grid, point);
  const last = cellName(grid, cellCount(grid) - 1);
  throw new Failure(`start must be a cell from A1 to ${last}, not ${JSON.stringify(name)}`);
}

function rowsOf(grid: Grid, mines: readonly Cell[]): string[] {
  const bytes = Buffer.allocUnsafe(cellCount(grid)).fill(Face.empty);
  for (const mine of mines) bytes[mine] = Face.mine.charCodeAt(0);
  const faces = bytes.toString("latin1");
  return Array.from({ length: grid.height }, (_, row) =>
    faces.slice(row * grid.width, (row + 1) * grid.width),
  );
}
