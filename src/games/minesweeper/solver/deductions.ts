import type { Cell } from "../grid.ts";
import { type Clue, type ClueSystem, cluesByCell, narrowed } from "./clues.ts";
import type { Pattern } from "./patterns.ts";

export interface Finding {
  readonly cell: Cell;
  readonly isMine: boolean;
  /** The number that decides it, or the two that were compared, the one next to the cell first. */
  readonly numbers: readonly Cell[];
  /** Where the comparison has a name. */
  readonly pattern?: Pattern;
}

export interface Deduction extends Finding {
  /** A deduction rests only on those of earlier rounds. */
  readonly round: number;
}

export interface Deduced {
  /** In the order found, which is simplest first. */
  readonly deductions: ReadonlyMap<Cell, Deduction>;
  readonly rest: ClueSystem;
}

/**
 * All that follows from one number at a time and, where that runs out, from what `compare` finds.
 * Null on a contradiction.
 */
export function deduce(
  puzzle: ClueSystem,
  compare: (clues: readonly Clue[]) => Finding[] = fromPairs,
): Deduced | null {
  const deductions = new Map<Cell, Deduction>();
  let rest: ClueSystem | null = puzzle;
  for (let round = 0; rest !== null; round++) {
    const singles = rest.clues.flatMap(fromOneClue);
    const findings = singles.length > 0 ? singles : compare(rest.clues);
    if (findings.length === 0) return { deductions, rest };
    const verdicts = new Map<Cell, boolean>();
    for (const finding of findings) {
      if (verdicts.has(finding.cell)) continue;
      verdicts.set(finding.cell, finding.isMine);
      deductions.set(finding.cell, { ...finding, round });
    }
    rest = narrowed(rest, verdicts);
  }
  return null;
}

export function fromPairs(clues: readonly Clue[]): Finding[] {
  const touching = cluesByCell(clues);
  return clues.flatMap((clue) => {
    const overlapping = new Set(clue.cells.flatMap((cell) => touching.get(cell) ?? []));
    return [...overlapping].flatMap((other) => fromTwoClues(clue, other));
  });
}

function fromOneClue({ at, cells, mines }: Clue): Finding[] {
  if (mines > 0 && mines < cells.length) return [];
  return cells.map((cell) => ({ cell, isMine: mines > 0, numbers: [at] }));
}

/** If `more` needs every cell of its own to exceed `fewer` as it does, `fewer` has its mines in the overlap. */
function fromTwoClues(more: Clue, fewer: Clue): Finding[] {
  if (more === fewer || more.mines < fewer.mines) return [];
  const mines = ownCells(more, fewer);
  if (mines.length !== more.mines - fewer.mines) return [];
  return [
    ...mines.map((cell) => ({ cell, isMine: true, numbers: [more.at, fewer.at] })),
    ...ownCells(fewer, more).map((cell) => ({ cell, isMine: false, numbers: [fewer.at, more.at] })),
  ];
}

function ownCells(clue: Clue, other: Clue): Cell[] {
  return clue.cells.filter((cell) => !other.cells.includes(cell));
}
