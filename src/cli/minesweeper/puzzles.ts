import { Failure } from "../../common/failure.ts";
import { chunks } from "../../games/lists.ts";
import { Face, type Position } from "../../games/minesweeper/faces.ts";
import { cellName } from "../../games/minesweeper/grid.ts";
import { minesweeperPuzzles } from "../../games/minesweeper/puzzles/rules.ts";
import { seededRandom } from "../../games/random.ts";
import { writeLine } from "../lines.ts";
import { boardSeeds } from "./board-options.ts";

export interface PuzzleOptions {
  readonly count: number;
  readonly seed?: string;
}

const mostPuzzles = 1_000_000;
/** A search for a rare kind comes across others, and this many of each are kept for their turn. */
const keptOfEachKind = 20;

function lineOf(position: Position, pattern: string): string {
  const rows = chunks([...position.faces.replaceAll(Face.empty, "0")], position.width).map((row) =>
    row.join(""),
  );
  const safe = minesweeperPuzzles.solve(position).right.map((cell) => cellName(position, cell));
  return JSON.stringify({ rows, mines: position.mines, safe, pattern });
}

/** Each kind in turn, the easiest first. */
export async function writePuzzles(options: PuzzleOptions): Promise<void> {
  const { count } = options;
  if (count < 1 || count > mostPuzzles)
    throw new Failure(`count must be from 1 to ${mostPuzzles}, not ${count}`);
  const { grades, search } = minesweeperPuzzles;
  const random = seededRandom(boardSeeds(options)());
  const kept = new Map<string, Position[]>(grades.map(({ kind }) => [kind, []]));
  for (let made = 0; made < count; made++) {
    const wanted = grades[made % grades.length] ?? grades[0];
    let position = kept.get(wanted.kind)?.pop();
    while (!position) {
      // One of each kind from a board, as the next would be nearly the same position.
      const found = new Map(search(wanted, random).map(({ grade, position }) => [grade.kind, position]));
      for (const [kind, one] of found)
        kept.set(kind, [one, ...(kept.get(kind) ?? [])].slice(0, keptOfEachKind));
      position = kept.get(wanted.kind)?.pop();
    }
    await writeLine(lineOf(position, wanted.kind));
  }
}
