import { Face, numberOn, type Position } from "../faces.ts";
import { type Cell, neighbours } from "../grid.ts";

/** What one number says: exactly `mines` of `cells` are mines. */
export interface Clue {
  readonly at: Cell;
  readonly cells: readonly Cell[];
  readonly mines: number;
}

/** All that is known of the covered `cells`: how many of them are mines, and the clues that touch them. */
export interface ClueSystem {
  readonly cells: readonly Cell[];
  readonly mines: number;
  readonly clues: readonly Clue[];
}

/** True for a cell that must be a mine, false for one that must be safe. */
export type Verdicts = ReadonlyMap<Cell, boolean>;

export function showsMine(face: string | undefined): boolean {
  return face === Face.hit || face === Face.mine;
}

/** Flags and question marks are the player's opinion, so their cells count as covered. */
export function readPuzzle(position: Position): ClueSystem | null {
  const cells: Cell[] = [];
  const clues: Clue[] = [];
  const shownMines = new Map<Cell, boolean>();
  const isUnopened = (cell: Cell): boolean => numberOn(position.faces[cell]) === null;
  for (const [at, face] of [...position.faces].entries()) {
    const mines = numberOn(face);
    if (mines === null) cells.push(at);
    else clues.push({ at, cells: neighbours(position, at).filter(isUnopened), mines });
    if (showsMine(face)) shownMines.set(at, true);
  }
  return narrowed({ cells, mines: position.mines, clues }, shownMines);
}

/** What is left of a puzzle once some cells are settled, or null if that contradicts it. */
export function narrowed(puzzle: ClueSystem, verdicts: Verdicts): ClueSystem | null {
  const clues = puzzle.clues.map((clue) => without(clue, verdicts));
  const rest = without(puzzle, verdicts);
  if (!isPossible(rest) || !clues.every(isPossible)) return null;
  return { ...rest, clues: clues.filter((clue) => clue.cells.length > 0) };
}

/** The clues that touch each cell. */
export function cluesByCell(clues: readonly Clue[]): Map<Cell, Clue[]> {
  const touching = new Map<Cell, Clue[]>();
  for (const clue of clues) {
    for (const cell of clue.cells) touching.set(cell, [...(touching.get(cell) ?? []), clue]);
  }
  return touching;
}

function without<Count extends Clue | ClueSystem>(count: Count, verdicts: Verdicts): Count {
  const cells = count.cells.filter((cell) => !verdicts.has(cell));
  if (cells.length === count.cells.length) return count;
  return { ...count, cells, mines: count.mines - count.cells.filter((cell) => verdicts.get(cell)).length };
}

function isPossible({ cells, mines }: Clue | ClueSystem): boolean {
  return mines >= 0 && mines <= cells.length;
}
