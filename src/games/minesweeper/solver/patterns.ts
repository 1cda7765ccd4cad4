import { numberOn, type Position } from "../faces.ts";
import { type Cell, cellAt, isOnGrid, pointOf } from "../grid.ts";
import type { Clue } from "./clues.ts";
import { deduce, type Finding, fromPairs } from "./deductions.ts";

/**
 * The ways to prove a cell, the easiest first. These names are stored, so they never change.
 * - `single`: one number at a time.
 * - `reduced-…`: the numbers read so once their proven mines are subtracted.
 * - `pair`: two other numbers compared, such as 2-3 or 1-4.
 * - `chain`: one comparison rests on another.
 * - `count`: a few numbers, or the proven mines alone, account for every mine on the board.
 * - `cases`: every way to fit the numbers agrees. `counted-cases` needs the mine count as well.
 */
const patterns = [
  "single",
  "1-1",
  "1-2",
  "1-2-1",
  "1-2-2-1",
  "reduced-1-1",
  "reduced-1-2",
  "reduced-1-2-1",
  "reduced-1-2-2-1",
  "pair",
  "chain",
  "count",
  "cases",
  "counted-cases",
] as const;
export type Pattern = (typeof patterns)[number];

const lineShapes = ["1-2-1", "1-2-2-1"] as const;
const shapes = ["1-1", "1-2", ...lineShapes] as const;
const directions = [
  { across: 1, down: 0 },
  { across: 0, down: 1 },
];

type Named = Finding & { readonly pattern: Pattern };

export function difficultyOf(pattern: Pattern): number {
  return patterns.indexOf(pattern);
}

/** What comparing the clues proves, each finding under its pattern's name, the easiest first. */
export function fromPatterns(position: Position, clues: readonly Clue[]): Named[] {
  const clueAt = new Map(clues.map((clue) => [clue.at, clue]));
  const lines = clues.flatMap((clue) => linesFrom(position, clueAt, clue));
  const pairs = fromPairs(clues).map((finding): Named => {
    const compared = finding.numbers.flatMap((at) => clueAt.get(at) ?? []).sort((a, b) => a.mines - b.mines);
    return { ...finding, pattern: nameOf(position, compared) };
  });
  const inLines = lines.flatMap((line) => fromLine(position, line));
  return [...inLines, ...pairs.filter((pair) => !inLines.some((line) => isPartOf(pair, line)))].sort(
    (a, b) => difficultyOf(a.pattern) - difficultyOf(b.pattern),
  );
}

/** Players know a 1-2-1 as a whole, so its halves do not go by their own name unless that is plainer. */
function isPartOf(pair: Named, line: Named): boolean {
  return (
    pair.cell === line.cell &&
    pair.numbers.every((number) => line.numbers.includes(number)) &&
    (pair.pattern.startsWith("reduced") || !line.pattern.startsWith("reduced"))
  );
}

function readingOf(clues: readonly Clue[]): string {
  return clues.map((clue) => clue.mines).join("-");
}

function nameOf({ faces }: Position, clues: readonly Clue[]): Pattern {
  const shape = shapes.find((known) => known === readingOf(clues));
  if (shape === undefined) return "pair";
  return clues.every(({ at, mines }) => numberOn(faces[at]) === mines) ? shape : `reduced-${shape}`;
}

/** The runs of clues that start at `first`, go right or down, and read as a pattern. */
function linesFrom(position: Position, clueAt: ReadonlyMap<Cell, Clue>, first: Clue): Clue[][] {
  if (first.mines !== 1) return [];
  const { column, row } = pointOf(position, first.at);
  return directions.flatMap(({ across, down }) =>
    lineShapes.flatMap((shape) => {
      const line = shape.split("-").flatMap((_, step) => {
        const point = { column: column + step * across, row: row + step * down };
        return (isOnGrid(position, point) && clueAt.get(cellAt(position, point))) || [];
      });
      return readingOf(line) === shape ? [line] : [];
    }),
  );
}

/** It is the pattern only along a wall, where each 2 has three cells and the line settles all of its own. */
function fromLine(position: Position, line: readonly Clue[]): Named[] {
  if (line.some((clue) => clue.mines === 2 && clue.cells.length !== 3)) return [];
  const cells = [...new Set(line.flatMap((clue) => clue.cells))];
  const deduced = deduce({ cells, mines: 2, clues: line });
  if (deduced === null || deduced.rest.cells.length > 0) return [];
  const named = { numbers: line.map((clue) => clue.at), pattern: nameOf(position, line) };
  return [...deduced.deductions.values()].map(({ cell, isMine }) => ({ cell, isMine, ...named }));
}
