import { Face, isOpenable } from "./faces.ts";
import type { Cell } from "./grid.ts";
import { pointedAt } from "./solver/explain.ts";
import type { Hint } from "./solver/hint.ts";
import type { MinesweeperView } from "./view.ts";

// A hint's marks stay on the board while the player moves. This says for how long, in chat and on the page alike.

export interface HintMarks {
  readonly cell: Cell;
  readonly proof: Cell[];
  readonly mines: Cell[];
  readonly wrongFlag: Cell | null;
  /** For a guess, the board's count of actions when it was given, as any move outdates it. Null for a safe cell. */
  readonly onlyAt: number | null;
  /** The flags on the board when the hint was given. Under swift controls it has removed the wrong ones. */
  readonly flags: Cell[];
}

/** The kind of hint that a press was following. */
export const hintKinds = ["safe", "guess"] as const;
export type HintKind = (typeof hintKinds)[number];

type Screen = Pick<MinesweeperView, "board" | "actions" | "rules">;

function flagsOn(faces: string): Cell[] {
  return [...faces].flatMap((face, cell) => (face === Face.flag ? [cell] : []));
}

/** For advice that any move may outdate, such as a guess. */
export function temporaryMarks(cell: Cell, { board, actions }: Screen): HintMarks {
  return { cell, proof: [], mines: [], wrongFlag: null, onlyAt: actions, flags: flagsOn(board.faces) };
}

export function hintMarksOf(hint: Hint, screen: Screen): HintMarks {
  const marks = { ...temporaryMarks(hint.cell, screen), wrongFlag: hint.wrongFlag };
  return hint.kind === "safe" ? { ...marks, proof: pointedAt(hint), mines: hint.mines, onlyAt: null } : marks;
}

export function hintKindOf({ onlyAt }: HintMarks): HintKind {
  return onlyAt === null ? "safe" : "guess";
}

function isCovered(face: string | undefined): boolean {
  return isOpenable(face) || face === Face.flag;
}

/**
 * The flags for which a hint is withdrawn. Under swift controls opening a safe cell can chord beside a wrong flag
 * anywhere. Any new flag that the hint did not prove counts, so that the withdrawal does not tell which are wrong.
 */
export function flagsAgainst(marks: HintMarks, { board, rules }: Screen): Cell[] {
  if (rules.controls !== "swift" || hintKindOf(marks) === "guess" || !isCovered(board.faces[marks.cell]))
    return [];
  return flagsOn(board.faces).filter((cell) => !marks.flags.includes(cell) && !marks.mines.includes(cell));
}

/** The marks to show now. They stay until their cell is open, so that their mines can be flagged first. */
export function currentMarks(marks: HintMarks | null, screen: Screen): HintMarks | null {
  if (!marks || (marks.onlyAt ?? screen.actions) !== screen.actions) return null;
  const { faces } = screen.board;
  if (!isCovered(faces[marks.cell]) || flagsAgainst(marks, screen).length > 0) return null;
  const isStillThere = marks.wrongFlag !== null && faces[marks.wrongFlag] === Face.flag;
  return { ...marks, wrongFlag: isStillThere ? marks.wrongFlag : null };
}
