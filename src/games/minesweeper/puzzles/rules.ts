import { z } from "zod";
import type { Generated, Grade, PuzzleRules, Solution } from "../../puzzles.ts";
import { type Random, shuffled } from "../../random.ts";
import { Face, type Position } from "../faces.ts";
import { minesweeper } from "../game.ts";
import { type Cell, cellCount, cellsIn } from "../grid.ts";
import { numbersOf, regionOf } from "../layout.ts";
import { type Explanation, explainEasiest, provenSafe, riskOf, solve } from "../solver/explain.ts";
import type { Pattern } from "../solver/patterns.ts";
import { coveredCells, defeatsHabits } from "./habits.ts";

export interface MinesweeperPuzzle {
  /** A puzzle's kind is the easiest pattern that proves any of its cells safe. */
  grade: Grade<Kind>;
  /** An answer is a covered cell. */
  position: Position;
  solution: Solution & {
    /** One explanation for each right answer, the easiest first. */
    readonly explanations: readonly Explanation[];
    /** Each cell's chance of a mine. Null for an open one. */
    readonly odds: readonly (number | null)[];
  };
}

/** 1-2-2-1 is left out: on so small a board it leaves so many safe cells that a guess would do. */
type Kind = Exclude<Pattern, "1-2-2-1">;

const ratings: Readonly<Record<Kind, number>> = {
  single: 700,
  "1-1": 850,
  "1-2": 950,
  "1-2-1": 1050,
  "reduced-1-1": 1200,
  "reduced-1-2": 1300,
  "reduced-1-2-1": 1350,
  "reduced-1-2-2-1": 1450,
  pair: 1500,
  chain: 1600,
  count: 1700,
  cases: 1850,
  "counted-cases": 2000,
};

const grid = { width: 5, height: 5 };
const fewestCovered = 7;

export function kindTeaching(pattern: Pattern): Kind {
  return pattern === "1-2-2-1" ? "reduced-1-2-2-1" : pattern;
}

function gradeOf(kind: Kind): Grade<Kind> {
  return { kind, rating: ratings[kind] };
}

/** The mines, and the first cells to open: a block at an edge, which has few mines and so a straight wall. */
function layOut(random: Random): { mines: Set<Cell>; opening: Cell[] } {
  const sides = [1 + random.below(3), Math.min(5, 2 + random.below(6))];
  const [width, height] = shuffled(sides, random) as [number, number];
  const [column, row] = [random.below(2) * (grid.width - width), random.below(2) * (grid.height - height)];
  const block = cellsIn(grid, { column, row, width, height });
  const outside = cellsIn(grid, { column: 0, row: 0, ...grid }).filter((cell) => !block.includes(cell));
  const mines = new Set([
    ...shuffled(block, random).slice(0, random.below(Math.min(3, block.length))),
    ...shuffled(outside, random).slice(0, 3 + random.below(5)),
  ]);
  return { mines, opening: block.filter((cell) => !mines.has(cell)) };
}

/** Plays a board as a lucky player would, the easiest cell first, and keeps the positions that are worth asking. */
function search(_: Grade, random: Random): Generated<MinesweeperPuzzle>[] {
  const { mines, opening } = layOut(random);
  const faces = new Array<string>(cellCount(grid)).fill(Face.covered);
  const numbers = numbersOf(grid, [...mines]);
  const found: Generated<MinesweeperPuzzle>[] = [];
  for (let next = opening; next.length > 0; ) {
    for (const cell of regionOf(grid, numbers, next)) faces[cell] = String(numbers[cell] || Face.empty);
    const position = { ...grid, mines: mines.size, faces: faces.join("") };
    const covered = coveredCells(position);
    if (covered.length < fewestCovered) break;
    const solved = solve(position);
    const easiest = explainEasiest(solved);
    if (easiest && easiest.pattern !== "1-2-2-1" && defeatsHabits(position, provenSafe(solved)))
      found.push({ position, grade: gradeOf(easiest.pattern) });
    const lucky = shuffled(covered, random).filter((cell) => !mines.has(cell));
    next = easiest ? [easiest.cell] : lucky.slice(0, 1);
  }
  return found;
}

function solutionOf(position: Position): MinesweeperPuzzle["solution"] {
  const solved = solve(position);
  const right = provenSafe(solved).sort((a, b) => a - b);
  const explanations = [right, ...right.map((cell) => [cell])].flatMap(
    (cells) => explainEasiest(solved, cells) ?? [],
  );
  return { right, explanations, odds: Array.from(position.faces, (_, cell) => riskOf(solved, cell)) };
}

export const minesweeperPuzzles: PuzzleRules<MinesweeperPuzzle> = {
  game: minesweeper.name,
  grades: (Object.keys(ratings) as Kind[]).map(gradeOf) as [Grade<Kind>, ...Grade<Kind>[]],
  positionSchema: z.object({ width: z.int(), height: z.int(), mines: z.int(), faces: z.string() }),
  search,
  answers: coveredCells,
  solve: solutionOf,
};
